// The velocity that an agent wishes for, before it gives way to others.
import { along, distanceAcross, length2d, set, type Vec3 } from '../vec3.ts';
import type { BodyController } from './body-controller.ts';
import type { Journey } from './journey.ts';
import { RESTART_DISTANCE, type Steering, speedToBrake } from './steering.ts';

interface Runner extends BodyController {
  readonly steering: Steering;
  readonly pace: number;
  readonly stopDistance: number;
  /** For a door or a platform. */
  readonly isAwaiting: boolean;
  readonly isAtRest: boolean;
}

/** How far ahead it makes sure that giving way does not take it into an area that it minds. */
const JOSTLE_SECONDS = 0.15;

/** Sets `wish` to the velocity that it would have alone, and says whether that is any. */
export function wishToReachAim(runner: Runner, wish: Vec3): boolean {
  const { steering, areaSpeed } = runner;
  const { mode, aim, move, topSpeed } = steering;
  const { position } = runner.body;
  const { runSpeed, acceleration } = runner.motor.profile;
  const metres = distanceAcross(position, aim);
  const isStanding = mode === 'stand' || move !== undefined || runner.isAwaiting;
  let speed = isStanding ? 0 : Math.min(runSpeed * runner.pace, topSpeed / areaSpeed);
  if (mode === 'stop-at') {
    const toGo = metres - runner.stopDistance;
    const isThere = toGo <= (runner.isAtRest ? RESTART_DISTANCE : 0);
    speed = isThere ? 0 : Math.min(speed, speedToBrake(acceleration, toGo) / areaSpeed);
  }
  const scale = speed / (metres || 1);
  set(wish, (aim.x - position.x) * scale, 0, (aim.z - position.z) * scale);
  return length2d(wish.x, wish.z) > 0;
}

/** Whether the wish is good for a few ticks: there is nothing to brake, wait or turn sharply for. */
export function canKeepCourse(runner: Runner, { navigator: { features }, traveller }: Journey, wish: Vec3): boolean {
  const { mode, move, isTight, topSpeed } = runner.steering;
  if (move || isTight || runner.isAwaiting) return false;
  if (!runner.isAtRest && (mode === 'stop-at' || topSpeed !== Infinity)) return false;
  const { position } = runner.body;
  return features.areas.length === 0 || !features.mindsRun(position, along(position, wish, JOSTLE_SECONDS), traveller);
}

export function metresToStop({ steering, body }: Runner): number {
  return steering.mode === 'stop-at' ? distanceAcross(body.position, steering.aim) : Infinity;
}

export function isJostledIntoArea({ navigator: { features }, body, traveller }: Journey, wish: Vec3): boolean {
  if (features.areas.length === 0) return false;
  const ahead = along(body.position, wish, JOSTLE_SECONDS);
  return features.mindsRun(ahead, ahead, traveller) && !features.forbids(body.position, traveller);
}
