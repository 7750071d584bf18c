import type { Mode } from '../../game/level.ts';
import type { Command } from '../input/controller.ts';
import { Controls } from '../input/controls.ts';
import { BUILT_IN_LEVELS, isBuiltIn } from '../levels/built-in.ts';
import type { Playable } from '../levels/playable.ts';
import { MENU_EXTENSIONS } from '../menu/extensions.ts';
import { LoadingScreen } from '../menu/loading-screen.ts';
import { MainMenu } from '../menu/main-menu.ts';
import { Notice } from '../menu/notice.ts';
import { pauseScreen, problemScreen, type RoundActions, resultScreen, type Score } from '../menu/round-screens.ts';
import type { Screen } from '../menu/screen.ts';
import { settingsScreen } from '../menu/settings-screen.ts';
import type { SessionRequest } from '../session/request.ts';
import type { Session } from '../session/session.ts';
import { Store } from '../settings/store.ts';
import { Speaker } from '../sound/speaker.ts';
import { messageOf } from './failure.ts';
import { FrameLoop } from './frame-loop.ts';
import type { HarnessRequest } from './harness.ts';
import { type Choice, LevelHistory } from './level-history.ts';
import { LevelHost } from './level-host.ts';
import { Scorekeeper } from './scorekeeper.ts';

const CONTEXT_LOST = 'The browser has lost its WebGL context. The round is kept, and goes on if the context returns.';
const NO_SCORE: Score = { best: undefined, isBest: false };

/** The page: which screen shows, which level runs, and the ways from each to the next. */
export class App {
  readonly host = new LevelHost(() => this.onContextChange());
  readonly loop: FrameLoop;
  private readonly store = new Store();
  private readonly speaker = new Speaker();
  private readonly history = new LevelHistory();
  private readonly notice = new Notice();
  private readonly controls: Controls;
  private readonly menu: MainMenu;
  /** None while the player is in control. */
  private screen: Screen | undefined;
  /** What the player last started. None in the menu. */
  private chosen: Choice | undefined;
  /** For the level being played, if it is built in. */
  private scorekeeper: Scorekeeper | undefined;
  private readonly actions: RoundActions = {
    resume: () => this.show(undefined),
    retry: () => this.retry(),
    swapTo: (level) => void this.start({ level, mode: this.chosen?.mode ?? 'play' }),
    toggleOverlays: () => this.obey('overlays'),
    openSettings: () => this.openSettings(),
    openMenu: () => this.openMenu(),
  };

  constructor(private readonly harnessRequest?: HarnessRequest) {
    this.controls = new Controls(this.host.surface, {
      command: (command) => this.obey(command),
      pressKey: (code) => this.played?.parts.hud.pressKey(code) ?? false,
      look: (right, down) => this.played?.look(right, down),
      canSteer: () => this.canSteer(),
    });
    this.loop = new FrameLoop(this.host, this.controls, harnessRequest?.hasManualClock ?? false);
    this.loop.afterAdvance = (): void => {
      if (this.chosen?.mode === 'play') this.scorekeeper?.update();
    };
    const start = (level: Playable, mode: Mode): void => void this.start({ level, mode });
    this.menu = new MainMenu(this.store, { start, openSettings: this.actions.openSettings });
    document.body.append(this.host.surface, this.controls.touch.root, this.notice.root);
    // A change after the # alone is the level's own business.
    addEventListener(
      'popstate',
      () => (this.history.isAt(this.chosen) && !this.history.problem) || this.followHistory(),
    );
    document.addEventListener('visibilitychange', () => document.hidden && this.pause());
    this.store.onChange = (): void => this.applySettings();
    this.applySettings();

    for (const extend of MENU_EXTENSIONS) {
      extend({
        start,
        addControl: (control) => this.menu.addControl(control),
        showProblem: (text) => (this.chosen ? this.notice.show(text) : this.openMenu(text)),
      });
    }
    if (!this.chosen) this.followHistory();
  }

  /** The running level, unless it is only the menu's backdrop. */
  private get played(): Session | undefined {
    return this.chosen && this.host.session;
  }

  private canSteer(): boolean {
    const parts = this.played?.parts;
    return parts !== undefined && !parts.view.camera && (this.chosen?.mode === 'play' || parts.director.rig.isFlying);
  }

  private followHistory(): void {
    const { current, problem } = this.history;
    if (current) void this.start(current);
    else this.openMenu(problem);
  }

  private async start(choice: Choice): Promise<void> {
    const { level, mode } = choice;
    // A file may prove unplayable at any stage of its loading, and that must not cost the round under way.
    const keepsRound = this.played !== undefined && !isBuiltIn(level) && !this.history.isAt(choice);
    if (!keepsRound) {
      this.host.close();
      this.enter(choice);
    }
    const from = this.screen instanceof LoadingScreen ? undefined : this.screen;
    const giveUp = (problem?: string): void => {
      if (keepsRound && this.played) this.returnToRound(from, problem);
      else this.openMenu(problem);
    };
    const loading = new LoadingScreen(level, () => giveUp());
    const opening = this.open(level, mode, {
      isBackdrop: false,
      onProgress: (doing, done) => loading.show(doing, done),
      onFailure: (error) => {
        this.history.forget(choice);
        // Trying again would not mend a file.
        if (isBuiltIn(level)) this.show(problemScreen(messageOf(error), this.actions));
        else giveUp(messageOf(error));
      },
    });
    this.notice.hide();
    this.show(loading);
    const session = await opening;
    if (!session) return;
    if (keepsRound) this.enter(choice);
    if (isBuiltIn(level)) this.keepScore(session);
    this.controls.touch.root.after(session.parts.hud.root);
    this.resume();
  }

  private enter(choice: Choice | undefined): void {
    this.chosen = choice;
    this.scorekeeper = undefined;
    this.history.visit(choice);
  }

  private keepScore({ game, request, parts }: Session): void {
    const scorekeeper = new Scorekeeper(this.store, game, { level: request.level.id, difficulty: request.difficulty });
    this.scorekeeper = scorekeeper;
    const { dials } = parts.hud;
    if (!dials) return;
    dials.refresh();
    dials.onChange = (): void => scorekeeper.keepDials();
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
      onOutcome: () => this.pause(),
      onPause: () => this.pause(),
    });
  }

  private returnToRound(screen: Screen | undefined, problem: string | undefined): void {
    this.host.cancelLoading();
    if (screen) this.show(screen);
    else this.resume();
    if (problem) this.notice.show(problem);
  }

  private resume(): void {
    this.show(undefined);
    if (document.hidden || this.played?.isOver) this.pause();
  }

  private openMenu(problem?: string): void {
    const hasBackdrop = !this.chosen && this.screen !== undefined;
    this.enter(undefined);
    if (!hasBackdrop) this.openBackdrop(problem);
    this.notice.hide();
    this.menu.showProblem(problem);
    this.show(this.menu);
  }

  private openBackdrop(problem: string | undefined): void {
    this.host.close();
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
    if (this.played && !this.screen) this.showPauseOrResult(this.played);
  }

  private retry(): void {
    const { played, chosen, store, host } = this;
    if (played?.request.difficulty === store.settings.difficulty && !host.graphics?.isLost) {
      played.restart();
      this.scorekeeper?.startRound();
      this.show(undefined);
    } else if (chosen) {
      void this.start(chosen);
    }
  }

  /** A round that has been won or lost has nothing to go back to, so any pause then shows its result. */
  private showPauseOrResult(played: Session): void {
    const { store, actions } = this;
    const { game, request } = played;
    if (request.mode === 'watch' || game.outcome === 'playing') {
      this.show(pauseScreen(played.createKeyList(), store, actions));
      return;
    }
    this.show(resultScreen(request.level, game, this.scorekeeper?.score ?? NO_SCORE, store, actions));
  }

  private onContextChange(): void {
    const { played } = this;
    this.loop.redraw();
    if (!played || this.screen instanceof LoadingScreen) return;
    if (this.host.graphics?.isLost) this.show(problemScreen(CONTEXT_LOST, this.actions));
    else this.showPauseOrResult(played);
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
    if (screen !== this.screen) this.controls.onScreenChange();
    this.screen?.root.remove();
    this.screen = screen;
    if (screen) document.body.append(screen.root);
    screen?.root.querySelector<HTMLElement>('[autofocus]')?.focus({ preventScroll: true });
    this.applyScreen();
  }

  private applyScreen(): void {
    const { played, screen } = this;
    screen?.refresh?.();
    if (played && !(screen instanceof LoadingScreen)) document.body.dataset.level = played.request.level.id;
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
