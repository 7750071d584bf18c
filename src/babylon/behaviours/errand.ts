import { clone, copy, distance, type Vec3, vec3 } from '../../core/vec3.ts';
import type { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';

/** An agent that gains less than this in a while has been stopped. */
const LEAST_GAIN = 1;
/** Near the place, others are standing on it. Farther off, it may be waiting for a door or a lift. */
const NEAR_METRES = 2;
const PATIENCE_NEAR = 1.5;
const PATIENCE_FAR = 30;

/** One walk to a place, which always ends: on arriving, on finding no way, or on being kept from it for too long. */
export class Errand {
  private readonly anchor = vec3();
  private secondsWithoutGain = 0;
  private readonly place: Vec3;

  constructor(
    private readonly agent: NavigationAgent,
    place: Vec3,
  ) {
    this.place = clone(place);
    // Stopping first makes this a new order, even for where it stands.
    agent.setTarget(null);
    agent.setTarget(this.place);
  }

  /** Call once a tick. */
  isOver(seconds: number): boolean {
    const { status, body, stopDistance, pace } = this.agent;
    if (status === 'arrived' || status === 'unreachable') return true;
    this.secondsWithoutGain += seconds;
    if (distance(body.position, this.anchor) > LEAST_GAIN * pace) {
      copy(this.anchor, body.position);
      this.secondsWithoutGain = 0;
    }
    const isNear = distance(body.position, this.place) < stopDistance + NEAR_METRES;
    return this.secondsWithoutGain > (isNear ? PATIENCE_NEAR : PATIENCE_FAR);
  }
}
