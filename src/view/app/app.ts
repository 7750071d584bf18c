import type { Mode } from '../../game/level.ts';
import type { Command } from '../input/controller.ts';
import { Controls } from '../input/controls.ts';
import { BUILT_IN_LEVELS, type Playable } from '../levels/playable.ts';
import { MENU_EXTENSIONS } from '../menu/extensions.ts';
import { LoadingScreen } from '../menu/loading-screen.ts';
import { MainMenu } from '../menu/main-menu.ts';
import { pauseScreen, problemScreen, type RoundActions, resultScreen } from '../menu/round-screens.ts';
import type { Screen } from '../menu/screen.ts';
import { settingsScreen } from '../menu/settings-screen.ts';
import type { SessionRequest } from '../session/open-session.ts';
import type { Session } from '../session/session.ts';
import { Store } from '../settings/store.ts';
import { Speaker } from '../sound/speaker.ts';
import { messageOf } from './failure.ts';
import { FrameLoop } from './frame-loop.ts';
import type { HarnessRequest } from './harness.ts';
import { LevelHost } from './level-host.ts';
import { readLink, showLink } from './link.ts';

const CONTEXT_LOST = 'The browser has lost its WebGL context. The round is kept, and goes on if the context returns.';

const isBuiltIn = (level: Playable): boolean => BUILT_IN_LEVELS.some((builtIn) => builtIn === level);

/** The page: which screen shows, which level runs, and the ways from each to the next. */
export class App {
  readonly host = new LevelHost(() => this.onContextChange());
  readonly loop: FrameLoop;
  private readonly store = new Store();
  private readonly speaker = new Speaker();
  private readonly controls: Controls;
  private readonly menu: MainMenu;
  /** None while the player is in control. */
  private screen: Screen | undefined;
  /** What the player last started. None in the menu. */
  private chosen: { level: Playable; mode: Mode } | undefined;
  private readonly actions: RoundActions = {
    resume: () => this.show(undefined),
    retry: () => this.retry(),
    swapTo: (level) => void this.start(level, this.chosen?.mode ?? 'play'),
    toggleOverlays: () => this.obey('overlays'),
    openSettings: () => this.openSettings(),
    openMenu: () => this.openMenu(),
  };

  constructor(private readonly harnessRequest?: HarnessRequest) {
    this.controls = new Controls(this.host.surface, {
      command: (command) => this.obey(command),
      pressKey: (code) => this.played?.parts.hud.pressKey(code) ?? false,
      look: (right, down) => this.played?.look(right, down),
    });
    this.loop = new FrameLoop(this.host, this.controls, harnessRequest?.hasManualClock ?? false);
    const start = (level: Playable, mode: Mode): void => void this.start(level, mode);
    this.menu = new MainMenu(this.store, { start, openSettings: this.actions.openSettings });
    document.body.append(this.host.surface, this.controls.touch.root);
    document.addEventListener('visibilitychange', () => document.hidden && this.pause());
    this.store.onChange = (): void => this.applySettings();
    this.applySettings();

    for (const extend of MENU_EXTENSIONS) {
      extend({
        start,
        addControl: (control) => this.menu.addControl(control),
        showProblem: (text) => this.openMenu(text),
      });
    }
    if (!this.chosen) this.followLink();
  }

  /** The running level, unless it is only the menu's backdrop. */
  private get played(): Session | undefined {
    return this.chosen && this.host.session;
  }

  private followLink(): void {
    const link = readLink(location.href);
    const level = BUILT_IN_LEVELS.find(({ id }) => id === link?.id);
    const ids = BUILT_IN_LEVELS.map(({ id }) => id).join(', ');
    if (link && level) void this.start(level, link.mode);
    else this.openMenu(link && `There is no level "${link.id}". The levels are: ${ids}.`);
  }

  private async start(level: Playable, mode: Mode): Promise<void> {
    this.chosen = { level, mode };
    showLink(isBuiltIn(level) ? { id: level.id, mode } : undefined);
    const loading = new LoadingScreen(level, this.actions.openMenu);
    const opening = this.open(level, mode, {
      isBackdrop: false,
      onProgress: (doing, done) => loading.show(doing, done),
      onFailure: (error) => this.onLevelFailure(level, messageOf(error)),
    });
    this.show(loading);
    const session = await opening;
    if (!session) return;
    this.controls.touch.root.after(session.parts.hud.root);
    this.show(undefined);
    if (document.hidden) this.pause();
  }

  private open(
    level: Playable,
    mode: Mode,
    rest: Pick<SessionRequest, 'isBackdrop' | 'onProgress' | 'onFailure'>,
  ): Promise<Session | undefined> {
    const { controls, speaker, store } = this;
    return this.host.open({
      level,
      mode,
      controls,
      speaker,
      store,
      ...rest,
      difficulty: rest.isBackdrop ? 'normal' : store.settings.difficulty,
      seed: this.harnessRequest?.seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
      onOutcome: () => this.showResult(),
      onPause: () => this.pause(),
    });
  }

  /** Trying again would not mend a file, so that goes back to the menu. */
  private onLevelFailure(level: Playable, message: string): void {
    if (isBuiltIn(level)) this.show(problemScreen(message, this.actions));
    else this.openMenu(message);
  }

  private openMenu(problem?: string): void {
    const hasBackdrop = !this.chosen && this.screen !== undefined;
    this.chosen = undefined;
    showLink(undefined);
    if (!hasBackdrop) this.openBackdrop(problem);
    this.menu.showProblem(problem);
    this.menu.refresh();
    this.show(this.menu);
  }

  private openBackdrop(problem: string | undefined): void {
    const onFailure = (error: unknown): void => this.menu.showProblem(problem ?? messageOf(error));
    void this.open(BUILT_IN_LEVELS[0], 'watch', { isBackdrop: true, onProgress: () => {}, onFailure }).then(() =>
      this.loop.redraw(),
    );
  }

  private openSettings(): void {
    const from = this.screen;
    this.show(settingsScreen(this.store, from?.isLive ?? false, () => this.show(from)));
  }

  private pause(): void {
    const { played } = this;
    if (played && !this.screen) this.show(pauseScreen(played.createKeyList(), this.actions));
  }

  private retry(): void {
    const { played, chosen, store, host } = this;
    if (played?.request.difficulty === store.settings.difficulty && !host.graphics?.isLost) {
      played.restart();
      this.show(undefined);
    } else if (chosen) {
      void this.start(chosen.level, chosen.mode);
    }
  }

  private showResult(): void {
    const { played, store } = this;
    if (!played) return;
    const { game } = played;
    const { level, difficulty } = played.request;
    const isBest = game.outcome === 'won' && isBuiltIn(level) && store.recordTime(level.id, difficulty, game.seconds);
    this.show(resultScreen(level, game, { isBest, best: store.bestTime(level.id, difficulty) }, store, this.actions));
  }

  private onContextChange(): void {
    const { played } = this;
    this.loop.redraw();
    if (!played) return;
    if (this.host.graphics?.isLost) this.show(problemScreen(CONTEXT_LOST, this.actions));
    else if (played.isOver) this.showResult();
    else this.show(pauseScreen(played.createKeyList(), this.actions));
  }

  private obey(command: Command): void {
    const { played, screen, store } = this;
    switch (command) {
      case 'back':
      case 'pause':
        if (!screen) this.pause();
        else if (command === 'back' || (played && !screen.isLive)) screen.onBack?.();
        break;
      case 'mute':
        store.change({ muted: !store.settings.muted });
        played?.parts.hud.announce(store.settings.muted ? 'Sound off' : 'Sound on');
        break;
      case 'overlays':
        void played?.overlays.toggle();
        this.applyScreen();
        break;
      default:
        if (!screen) played?.step(command === 'next' ? 1 : -1);
    }
  }

  private show(screen: Screen | undefined): void {
    this.screen?.root.remove();
    this.screen = screen;
    if (screen) document.body.append(screen.root);
    screen?.root.querySelector<HTMLElement>('[autofocus]')?.focus({ preventScroll: true });
    this.applyScreen();
  }

  private applyScreen(): void {
    const { played, screen } = this;
    if (played) document.body.dataset.level = played.request.level.id;
    else delete document.body.dataset.level;
    played?.parts.hud.root.toggleAttribute('data-covered', screen !== undefined);
    this.controls.setPlaying(!screen, !screen && played ? played.capture : 'never');
    const isStillBackdrop = !this.chosen && this.store.settings.reducedMotion;
    this.loop.setPaused(screen !== undefined && (!screen.isLive || isStillBackdrop));
    this.loop.redraw();
  }

  private applySettings(): void {
    const { muted, volume, reducedMotion } = this.store.settings;
    this.speaker.setVolume(muted ? 0 : volume);
    document.body.classList.toggle('reduced-motion', reducedMotion);
    if (this.screen) this.applyScreen();
  }
}
