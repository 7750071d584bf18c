// The shared stylesheet comes first, so that the rules of each screen can override it.
import './ui/style.css';
import { App } from './app/app.ts';

const { harnessRequest } = window;
const app = new App(harnessRequest);

if (harnessRequest) {
  void import('./app/create-harness.ts').then(({ createHarness }) => {
    window.harness = createHarness(app);
  });
}
