import type { Navigation } from 'hotfoot';
import { distance, TICK, type Vec3, vec3 } from 'hotfoot/math';
import type { Actor } from '../../actor.ts';
import type { Round } from '../../rules/round.ts';

export interface PadSpot {
  /** The middle of the pad, on the floor. */
  readonly position: Vec3;
  readonly velocity: Vec3;
}

export const PAD_RADIUS = 0.9;
const PAD_HEIGHT = 0.2;
/** No jump rises at this share of a pad's speed, so a body that does has been launched. */
const LAUNCHED = 0.8;
/** By then the last body has slowed, or is well away. */
const QUIET_SECONDS = 0.3;

/** A drum that throws whoever steps on it. The navigation does the throwing, and this tells when. */
export class JumpPad {
  secondsSinceLaunch = Number.POSITIVE_INFINITY;

  constructor(
    navigation: Navigation,
    readonly spot: PadSpot,
    private readonly round: Round,
  ) {
    const { x, y, z } = spot.position;
    const bounds = {
      min: vec3(x - PAD_RADIUS, y, z - PAD_RADIUS),
      max: vec3(x + PAD_RADIUS, y + PAD_HEIGHT, z + PAD_RADIUS),
    };
    navigation.addJumpPad(bounds, { velocity: spot.velocity });
  }

  /** Call once a tick, after the navigation's update. */
  tick(actors: readonly Actor[]): void {
    const { position, velocity } = this.spot;
    this.secondsSinceLaunch += TICK;
    const launched = actors.find(
      ({ body }) => body.velocity.y > LAUNCHED * velocity.y && distance(body.position, position) < 2 * PAD_RADIUS,
    );
    if (!launched || this.secondsSinceLaunch < QUIET_SECONDS) return;
    this.secondsSinceLaunch = 0;
    this.round.emit('launch', position, launched);
  }
}
