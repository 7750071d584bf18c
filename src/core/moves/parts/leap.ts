import type { BakeContext } from '../../bake/bake-context.ts';
import type { MoveMotor } from '../../motor/move-motor.ts';
import { launchSpeed, type Profile } from '../../motor/profile.ts';
import { TICK } from '../../time.ts';
import { directionAcross, distanceAcross, type Vec3, vec3 } from '../../vec3.ts';
import type { MoveRun } from '../move.ts';
import { type Arc, isArcClear, reachAcross, steerFlight } from './arc.ts';
import { runToTakeoff } from './run-to.ts';

/** A leap that ends in the hands crosses this many radii more than one that ends on the feet. */
const CATCH_GAIN = 2.6;
/** A player's takeoff may overhang the edge by this much, which an agent's does not. */
const OVERHANG = 0.2;

/** The widest gap over which the hands catch something `rise` metres up. Agents and players share this limit. */
export function longestLeap(profile: Profile, rise: number): number {
  const withinReach = reachAcross(profile, rise - profile.reach) + profile.radius;
  return Math.min(withinReach, reachAcross(profile, Math.min(0, rise)) + CATCH_GAIN * profile.radius);
}

/** Whether a player has come no farther than an agent could leap. */
export function mayCatch({ profile, takeoff }: MoveMotor, grip: Vec3): boolean {
  return distanceAcross(takeoff, grip) <= longestLeap(profile, grip.y - takeoff.y) - OVERHANG;
}

/**
 * A full jump from a standing point, which brings the hands to `grip` and the feet over `hold`: at the apex, or as soon
 * after it as the distance and `highestY` allow.
 */
export function provenLeap(
  context: BakeContext,
  start: Vec3,
  hold: Vec3,
  grip: Vec3,
  highestY: number,
): Arc | undefined {
  const { profile, standing, layout } = context;
  const longest = longestLeap(profile, grip.y - start.y);
  // Standing points lie up to a cell short of their edges, which a long leap cannot spare.
  const isLong = distanceAcross(start, grip) > longest - profile.radius;
  const takeoff = isLong ? standing.brink(start, directionAcross(start, hold), 2 * layout.cellSize) : start;
  const secondsRising = launchSpeed(profile) / profile.gravity;
  const secondsFalling = Math.max(0, distanceAcross(takeoff, hold) / profile.runSpeed - secondsRising);
  const y = Math.min(highestY, takeoff.y + profile.jumpHeight - (profile.gravity * secondsFalling ** 2) / 2);
  const arc = { start: takeoff, end: vec3(hold.x, y, hold.z), apex: profile.jumpHeight };
  const isInReach = distanceAcross(takeoff, grip) <= longest && grip.y - y <= profile.reach;
  return isInReach && takeoff.y - y <= profile.maxDrop && isArcClear(context, arc) ? arc : undefined;
}

/** Jumps from the takeoff, and flies until the feet are at `hold`. */
export function* leap(motor: MoveMotor, from: Vec3, takeoff: Vec3, hold: Vec3): MoveRun {
  if (!(yield* runToTakeoff(motor, from, takeoff))) return false;
  motor.launch(launchSpeed(motor.profile));
  while (steerFlight(motor, hold) > TICK && !motor.body.grounded) yield;
  yield;
  return distanceAcross(motor.body.position, hold) <= motor.profile.radius;
}
