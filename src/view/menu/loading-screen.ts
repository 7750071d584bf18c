import type { Playable } from '../levels/playable.ts';
import { button, element, setText } from '../ui/dom.ts';
import { PICTURES } from './pictures.ts';
import { dialog, type Screen } from './screen.ts';

export class LoadingScreen implements Screen {
  readonly root: HTMLElement;
  private readonly bar = element('progress', { value: 0.05, ariaLabel: 'Loading' });
  private readonly doing = element('p', { className: 'note' }, 'Downloading…');

  constructor(
    level: Playable,
    readonly onBack: () => void,
  ) {
    this.root = dialog(level.name, this.bar, this.doing, button('Cancel', onBack));
    const picture = PICTURES[level.id];
    if (picture) this.root.prepend(element('img', { className: 'poster', src: picture.href, alt: '' }));
  }

  show(doing: string, done: number): void {
    setText(this.doing, `${doing}…`);
    this.bar.value = done;
  }
}
