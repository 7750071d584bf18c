import type { Director } from '../camera/director.ts';
import { keyCap } from '../input/control-names.ts';
import { button, element, setText } from '../ui/dom.ts';
import { capitalise } from '../ui/format.ts';

interface Switch {
  readonly label: string;
  readonly code: string;
  readonly padButton: string;
  readonly onPress: () => void;
}

/** The spectator's controls: whom to follow, free flight and slow motion. */
export class WatchBar {
  readonly root = element('div', { className: 'row watch-bar' });
  private readonly name = element('span', { className: 'followed' });
  private readonly flying: HTMLButtonElement;
  private readonly slow: HTMLButtonElement;

  constructor(private readonly director: Director) {
    this.flying = control({ label: 'Fly', code: 'KeyF', padButton: 'RT', onPress: () => this.toggleFlying() });
    this.slow = control({ label: 'Slow motion', code: 'KeyQ', padButton: 'LT', onPress: () => this.toggleSlow() });
    const previous = control({ label: '‹', code: 'KeyB', padButton: 'LB', onPress: () => director.followNext(-1) });
    const next = control({ label: '›', code: 'KeyN', padButton: 'RB', onPress: () => director.followNext(1) });
    previous.ariaLabel = 'Follow previous';
    next.ariaLabel = 'Follow next';
    this.root.append(element('div', { className: 'row' }, previous, this.name, next), this.flying, this.slow);
  }

  toggleFlying(): void {
    this.director.rig.isFlying = !this.director.rig.isFlying;
  }

  toggleSlow(): void {
    this.director.isSlow = !this.director.isSlow;
  }

  update(): void {
    const { followed, followedIndex, rig, isSlow } = this.director;
    const name = `${capitalise(followed.kind.replace('-', ' '))} ${followedIndex || ''}`.trim();
    setText(this.name, rig.isFlying ? 'Free camera' : name);
    this.flying.ariaPressed = String(rig.isFlying);
    this.slow.ariaPressed = String(isSlow);
  }
}

function control({ label, code, padButton, onPress }: Switch): HTMLButtonElement {
  const node = button(label, onPress);
  node.ariaLabel = label;
  node.append(
    element('span', { className: 'for-keyboard' }, keyCap(code)),
    element('span', { className: 'for-gamepad' }, element('kbd', {}, padButton)),
  );
  return node;
}
