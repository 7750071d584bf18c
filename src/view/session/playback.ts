import { copy } from 'hotfoot/math';
import type { Game } from '../../game/game.ts';
import { createInput, type Input } from '../../game/input.ts';
import type { Mode } from '../../game/level.ts';
import { LONGEST_FRAME_SECONDS, TickClock } from '../app/tick-clock.ts';
import type { Director } from '../camera/director.ts';
import type { Frame } from '../levels/level-view.ts';

/** The hands that playback reads. */
export interface Hands {
  readonly isMouseLooking: boolean;
  read(input: Input, heading: number): void;
}

/** How much of a running average each new time makes up. */
const SMOOTHING = 0.05;

/** Runs a game and its camera by real time. It needs no screen. */
export class Playback {
  readonly input = createInput();
  readonly timings = { frameMs: 0, tickMs: 0 };
  /** The time that the last `advance` spent in ticks. */
  simulationMs = 0;
  afterTick: () => void = () => {};
  private readonly clock = new TickClock();
  private undrawnSeconds = 0;

  constructor(
    private readonly game: Game,
    private readonly mode: Mode,
    private readonly director: Director,
    private readonly hands: Hands,
  ) {}

  advance(realSeconds: number): void {
    const { director, input, clock, timings } = this;
    const seconds = Math.min(realSeconds, LONGEST_FRAME_SECONDS);
    timings.frameMs += (realSeconds * 1000 - timings.frameMs) * SMOOTHING;
    this.simulationMs = 0;
    // A spectator's keys fly the camera, which must not slow down with the game.
    if (this.mode === 'watch') this.hands.read(input, director.rig.heading);
    clock.advance(seconds * director.timeScale, () => this.tick());
    this.undrawnSeconds += seconds * director.timeScale;
    director.update(input, clock.blend, seconds);
  }

  /** What to draw now. */
  takeFrame(): Frame {
    const frame = { seconds: Math.min(this.undrawnSeconds, LONGEST_FRAME_SECONDS), blend: this.clock.blend };
    this.undrawnSeconds = 0;
    return frame;
  }

  private tick(): void {
    const { game, input, hands, timings } = this;
    const { rig } = this.director;
    if (this.mode === 'play') {
      rig.trail(game.player.body, !hands.isMouseLooking && !this.director.isAiming);
      hands.read(input, rig.heading);
      copy(input.aim.origin, rig.position);
      copy(input.aim.direction, rig.direction);
    }
    const start = performance.now();
    game.tick(input);
    const ms = performance.now() - start;
    this.simulationMs += ms;
    timings.tickMs += (ms - timings.tickMs) * SMOOTHING;
    this.afterTick();
  }
}
