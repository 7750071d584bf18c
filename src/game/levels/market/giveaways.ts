import { clone, copy, distanceAcross, TICK, type Vec3 } from 'hotfoot/math';
import type { ChaseGame } from '../../chase/chase-game.ts';

/** Below this share of the run speed, feet make no sound. */
const SILENT_PACE = 0.55;
const STRIDE = 2.2;
/** How far each noise carries, in metres. A landing carries farther for each metre a second of its fall. */
const RANGES = { step: 8, landing: 4, perFallSpeed: 0.9 };
/** A step off a kerb lands slower than this. */
const SOFT_LANDING = 4.5;

/** Whoever stays within `radius` of one place sneezes, again and again, and twice as loudly each time. */
const SNEEZE = { radius: 5, firstSeconds: 20, everySeconds: 6, firstRange: 30, greatestRange: 120 };
const WARNING_SECONDS = 5;

/** The noises that give the player away: running feet, landings, and the sneezes of one who lingers. */
export class Giveaways {
  private readonly lingersAt: Vec3;
  private secondsToSneeze = SNEEZE.firstSeconds;
  private sneezeRange = SNEEZE.firstRange;
  private metresSinceStep = 0;
  private fallSpeed = 0;

  constructor(private readonly game: ChaseGame) {
    this.lingersAt = clone(game.player.body.position);
  }

  get isAboutToSneeze(): boolean {
    return this.secondsToSneeze < WARNING_SECONDS || this.sneezeRange > SNEEZE.firstRange;
  }

  /** Call once a tick, after the navigation's update. */
  tick(): void {
    this.tread();
    this.linger();
  }

  reset(): void {
    this.metresSinceStep = 0;
    this.fallSpeed = 0;
    this.lingerAnew();
  }

  private tread(): void {
    const { position, previous, velocity, grounded, state } = this.game.player.body;
    const metres = distanceAcross(position, previous);
    const isLoud = grounded && metres / TICK > SILENT_PACE * this.game.navigation.profile.runSpeed;
    if (isLoud) this.metresSinceStep += metres;
    if (grounded && this.fallSpeed > SOFT_LANDING)
      this.makeNoise(RANGES.landing + RANGES.perFallSpeed * this.fallSpeed);
    else if (this.metresSinceStep > STRIDE) this.makeNoise(RANGES.step);
    this.fallSpeed = state === 'fall' ? -velocity.y : 0;
  }

  private linger(): void {
    const { player, round } = this.game;
    // Height does not count, or riding the lift up and down would be moving on.
    if (distanceAcross(player.body.position, this.lingersAt) > SNEEZE.radius) this.lingerAnew();
    this.secondsToSneeze -= TICK;
    if (this.secondsToSneeze > 0) return;
    round.emit('sneeze', player.body.position, player);
    this.makeNoise(this.sneezeRange);
    this.secondsToSneeze = SNEEZE.everySeconds;
    this.sneezeRange = Math.min(2 * this.sneezeRange, SNEEZE.greatestRange);
  }

  private lingerAnew(): void {
    copy(this.lingersAt, this.game.player.body.position);
    this.secondsToSneeze = SNEEZE.firstSeconds;
    this.sneezeRange = SNEEZE.firstRange;
  }

  private makeNoise(range: number): void {
    this.metresSinceStep = 0;
    this.game.navigation.makeNoise(this.game.player.body.position, { range });
  }
}
