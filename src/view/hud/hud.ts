import type { Game, Hint } from '../../game/game.ts';
import type { Mode } from '../../game/level.ts';
import { controlName } from '../input/control-names.ts';
import type { LevelView } from '../levels/level-view.ts';
import { button, element, setText } from '../ui/dom.ts';
import { DialPanel } from './dial-panel.ts';
import { buttonLabels, createKeyList } from './key-list.ts';
import { Markers } from './markers.ts';
import { Scoreboard } from './scoreboard.ts';
import { SlotBar } from './slot-bar.ts';
import './hud.css';
import './readouts.css';

/** How long the list of keys stays at the start of a round. */
const KEY_LIST_SECONDS = 9;
const ANNOUNCEMENT_MS = 2600;

/** Everything over the scene while a level runs. */
export class Hud {
  readonly markers = new Markers();
  readonly slots: SlotBar | undefined;
  readonly sides = {
    left: element('div', { className: 'side left' }),
    right: element('div', { className: 'side right' }),
  };
  private readonly scoreboard = new Scoreboard();
  readonly bottom = element('div', { className: 'bottom' });
  readonly root = element('div', { className: 'hud' });
  readonly dials: DialPanel | undefined;
  private readonly status = element('p', { className: 'status' });
  private readonly announcement = element('p', { className: 'announcement', role: 'status' });
  private readonly hint = element('p', { className: 'hint', hidden: true });
  private readonly wound = element('div', { className: 'wound' });
  private keyList: HTMLElement | undefined;
  private view: LevelView = {};
  private hintText: string | undefined;
  private announcementTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly game: Game,
    private readonly mode: Mode,
    onPause: () => void,
  ) {
    if (game.slots && mode === 'play') this.slots = new SlotBar(game.slots);
    if (game.dials?.length) this.dials = new DialPanel(game.dials);
    const pause = button('', onPause, 'pause');
    pause.ariaLabel = 'Pause';
    // A tap is no click while another finger is on the stick.
    pause.onpointerup = onPause;
    const top = element('div', { className: 'top' }, this.scoreboard.root, this.status, pause);
    this.root.append(
      this.wound,
      this.markers.root,
      top,
      this.sides.left,
      this.sides.right,
      this.announcement,
      this.bottom,
    );
    this.bottom.append(this.hint, this.slots?.root ?? '');
    if (this.dials) this.sides.left.append(this.dials.root);
  }

  /** Adds what depends on the level's view, which is made after the HUD because it may add to it. */
  fit(view: LevelView): void {
    this.view = view;
    this.root.classList.toggle('bare', view.camera !== undefined);
    if (view.hasCrosshair && this.mode === 'play') this.root.append(element('div', { className: 'crosshair' }));
    if (!view.camera) this.keyList = this.root.appendChild(createKeyList(view, this.mode));
    const shortcuts = (view.shortcuts ?? []).map(({ label, onPress }) => button(label, onPress));
    this.bottom.append(element('div', { className: 'row for-touch' }, ...shortcuts));
  }

  /** Returns whether the key did something. */
  pressKey(code: string): boolean {
    const shortcut = this.view.shortcuts?.find((candidate) => candidate.code === code);
    shortcut?.onPress();
    return Boolean(shortcut || this.slots?.pressKey(code) || this.dials?.pressKey(code));
  }

  announce(text: string): void {
    setText(this.announcement, text);
    this.announcement.classList.add('shown');
    clearTimeout(this.announcementTimer);
    this.announcementTimer = setTimeout(() => this.announcement.classList.remove('shown'), ANNOUNCEMENT_MS);
  }

  update(): void {
    const { game } = this;
    this.scoreboard.update(game);
    setText(this.status, game.status);
    this.slots?.update(game.slots ?? []);
    this.keyList?.classList.toggle('faded', game.seconds > KEY_LIST_SECONDS);
    this.wound.classList.toggle('shown', game.safeSeconds > 0 || game.outcome === 'lost');
    this.showHint(this.mode === 'play' ? game.hint : undefined);
  }

  dispose(): void {
    clearTimeout(this.announcementTimer);
    this.root.remove();
  }

  private showHint(hint: Hint | undefined): void {
    if (hint?.text === this.hintText) return;
    this.hintText = hint?.text;
    this.hint.hidden = !hint;
    if (!hint) return;
    const { control, text } = hint;
    const touchLabel = control === 'move' ? 'Left thumb' : control && buttonLabels(this.view, this.mode)[control];
    this.hint.replaceChildren(control ? controlName(control, touchLabel) : '', text);
  }
}
