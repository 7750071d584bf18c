import { distance, TICK } from 'hotfoot/math';
import type { Game } from '../../game/game.ts';
import { Press } from '../../game/input.ts';
import type { Director } from '../camera/director.ts';
import type { Lens } from '../camera/lens.ts';
import { ActorFigures } from '../characters/actor-figures.ts';
import type { Hud } from '../hud/hud.ts';
import { buttonLabels, createKeyList } from '../hud/key-list.ts';
import { WatchBar } from '../hud/watch-bar.ts';
import type { Capture } from '../input/mouse.ts';
import type { LevelView, Stage } from '../levels/level-view.ts';
import { Soundscape } from '../sound/soundscape.ts';
import { Goals } from './goals.ts';
import type { Graphics } from './graphics.ts';
import { OverlaySwitch } from './overlay-switch.ts';
import type { Playback } from './playback.ts';
import type { SessionRequest } from './request.ts';
import { shadersCompiled } from './shaders-compiled.ts';
import { StoneView } from './stone-view.ts';

export interface SessionParts {
  readonly stage: Stage;
  readonly view: LevelView;
  readonly director: Director;
  readonly playback: Playback;
  readonly lens: Lens;
  readonly hud: Hud;
  readonly graphics: Graphics;
}

/** How long a round's end is left on the screen: before the result in play, and before the next round in watch mode. */
const AFTERMATH_SECONDS = { play: 1.2, watch: 3 };
/** Nearer than this, the camera is inside the player's clothes. */
const CLOSEST_VIEW = 0.55;
/** A giant's blow shakes the camera from this far away. */
const SHAKE_RANGE = 14;

/** A level on the screen: the game, and all that shows it and sounds it. */
export class Session {
  readonly game: Game;
  readonly overlays: OverlaySwitch;
  private readonly figures: ActorFigures;
  private readonly goals: Goals;
  private readonly stone: StoneView;
  private readonly soundscape: Soundscape | undefined;
  private readonly watchBar: WatchBar | undefined;
  private readonly presses = { fly: new Press(), slow: new Press() };
  private secondsSinceOutcome = 0;

  constructor(
    readonly request: SessionRequest,
    readonly parts: SessionParts,
  ) {
    const { stage, view, director, playback, hud } = parts;
    this.game = stage.game;
    this.figures = new ActorFigures(stage, request.onFailure);
    this.goals = new Goals(stage);
    this.stone = new StoneView(stage);
    this.overlays = new OverlaySwitch(stage, view);
    playback.afterTick = (): void => this.afterTick();
    director.isAiming = view.hasCrosshair ?? false;
    director.update(playback.input, 1, 0);
    if (request.isBackdrop) return;

    this.soundscape = new Soundscape(this.game, request.speaker);
    hud.fit(view);
    request.controls.touch.offer(buttonLabels(view, stage.mode));
    if (stage.mode === 'watch' && !view.camera) {
      this.watchBar = new WatchBar(director);
      hud.bottom.append(this.watchBar.root);
    }
  }

  /** The pointer stays free wherever there is something to click. */
  get capture(): Capture {
    if (this.request.mode === 'watch' || this.parts.view.camera) return 'never';
    return this.overlays.isOn ? 'on-click' : 'now';
  }

  /** Whether the round has ended, and its end has been shown. */
  get isOver(): boolean {
    return this.secondsSinceOutcome >= AFTERMATH_SECONDS[this.request.mode];
  }

  createKeyList(): HTMLElement {
    return createKeyList(this.parts.view, this.request.mode);
  }

  /** Waits until a frame would be whole: for the models of whoever is in the level, and for the shaders. */
  async ready(): Promise<void> {
    const { scene, signal } = this.parts.stage;
    await this.figures.ready();
    if (!signal.aborted) this.pose();
    await shadersCompiled(scene, signal);
  }

  restart(): void {
    this.game.restart();
    this.parts.director.reset();
    this.secondsSinceOutcome = 0;
  }

  look(right: number, down: number): void {
    const { sensitivity, invertLook } = this.request.store.settings;
    this.parts.director.rig.look(right * sensitivity, down * (invertLook ? -sensitivity : sensitivity));
  }

  /** The next slot in play, and the next body to follow in watch mode. */
  step(by: 1 | -1): void {
    if (this.watchBar) this.parts.director.followNext(by);
    else this.parts.hud.slots?.step(by);
  }

  advance(seconds: number): void {
    const { playback, hud, director, view } = this.parts;
    const { input } = playback;
    input.slot = hud.slots?.chosen ?? 0;
    playback.advance(seconds);
    if (this.request.isBackdrop) return;
    if (this.presses.fly.update(input.primary)) this.watchBar?.toggleFlying();
    if (this.presses.slow.update(input.secondary)) this.watchBar?.toggleSlow();
    this.watchBar?.update();
    hud.update();
    const hasStick = this.request.mode === 'play' || director.rig.isFlying;
    this.request.controls.touch.setLayout(view.camera ? 'none' : hasStick ? 'full' : 'look');
  }

  draw(): void {
    const { stage, view, hud, graphics } = this.parts;
    this.pose();
    graphics.engine.beginFrame();
    stage.scene.render();
    graphics.engine.endFrame();
    if (this.request.isBackdrop || view.camera) return;
    const viewProjection = stage.scene.getTransformMatrix().m;
    hud.markers.update(this.game, view.markers?.() ?? [], stage.followed.body.position, viewProjection);
  }

  /** Brings the scene up to date with the game. */
  private pose(): void {
    const { stage, view, director, playback, lens, graphics } = this.parts;
    const { rig, followed } = director;
    const frame = playback.takeFrame();
    graphics.fit();
    stage.environment.setQuality(graphics.grade.quality);
    lens.show(rig, frame.seconds);
    view.update?.(frame);
    const isInsidePlayer =
      !view.camera && !rig.isFlying && followed === this.game.player && rig.boom.length < CLOSEST_VIEW;
    this.figures.update(frame, !isInsidePlayer);
    this.goals.update();
    this.stone.update(frame);
    this.overlays.update(frame);
    stage.effects.update(frame.seconds);
  }

  private afterTick(): void {
    const { view, director } = this.parts;
    const { rig, followed } = director;
    view.afterTick?.();
    this.figures.afterTick();
    this.goals.afterTick();
    this.stone.afterTick();
    this.soundscape?.afterTick({
      position: rig.isFlying ? rig.position : followed.body.position,
      heading: rig.heading,
    });
    this.reactToEvents();
    if (this.game.outcome === 'playing' || this.isOver) return;

    this.secondsSinceOutcome += TICK;
    if (!this.isOver) return;
    if (this.request.mode === 'watch') this.restart();
    else this.request.onOutcome();
  }

  private reactToEvents(): void {
    const { hud, director } = this.parts;
    const isWatching = this.request.mode === 'watch';
    for (const { kind, at, actor } of this.game.events) {
      if (kind === 'exit-open') hud.announce('The exit is open');
      if (kind === 'won' && isWatching) hud.announce('The runner wins');
      if (kind === 'lost' && isWatching) hud.announce('The runner loses');
      if (kind === 'caught') this.shake(1);
      if (kind === 'strike' && actor?.kind === 'sand-creature') {
        this.shake(1 - distance(at, director.rig.position) / SHAKE_RANGE);
      }
    }
  }

  private shake(strength: number): void {
    if (!this.request.store.settings.reducedMotion && !this.request.isBackdrop) this.parts.lens.shake(strength);
  }
}
