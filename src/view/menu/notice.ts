import { button, element } from '../ui/dom.ts';
import { problemNote } from './screen.ts';

const SHOWN_MS = 12_000;

/** A problem that is told over a level, without stopping it. */
export class Notice {
  readonly root = element('div', { className: 'notice' });
  private timer: ReturnType<typeof setTimeout> | undefined;

  show(message: string): void {
    this.hide();
    const dismiss = button('×', () => this.hide());
    dismiss.ariaLabel = 'Dismiss';
    this.root.append(problemNote(message), dismiss);
    this.timer = setTimeout(() => this.hide(), SHOWN_MS);
  }

  hide(): void {
    clearTimeout(this.timer);
    this.root.replaceChildren();
  }
}
