import { SKIN } from '../motor/body-shapes.ts';
import type { Motor } from '../motor/motor.ts';
import { launchSpeed, type Profile } from '../motor/profile.ts';
import { copy, distance, distanceAcross, headingTo, type Vec3 } from '../vec3.ts';
import type { Blows } from '../world/blocks/blows.ts';
import type { Move, MoveRun, Step } from './move.ts';
import { secondsToDescend } from './parts/arc.ts';
import { runTo, strideTowards } from './parts/run-to.ts';

/** The share of run speed at which a body enters its hole. */
const ENTERING_PACE = 0.5;
/** A hop up a step clears it by this much. */
const HOP_CLEARANCE = 0.05;
const ARRIVED = 0.1;
/** A body this far from where it began has lost its floor, and can no longer reach its blocks. */
const DISLODGED = 0.7;

/** Breaking blocks, and entering the hole. Its via points are their centres. `DigSpace` finds where it applies. */
export const dig: Move = { name: 'dig', perform, trace: (_profile, { from, to }) => [from, to] };

const blowsOf = new WeakMap<Motor, Blows>();

/** Lets a body dig. */
export function equip(motor: Motor, blows: Blows): void {
  blowsOf.set(motor, blows);
}

export function canStepUp(profile: Profile, rise: number): boolean {
  return rise <= profile.stepHeight || rise + HOP_CLEARANCE <= profile.jumpHeight;
}

/** The time to get into a hole that is open, `across` metres away and `rise` metres up. */
export function secondsToEnter(profile: Profile, across: number, rise: number): number {
  return across / (profile.runSpeed * ENTERING_PACE) + secondsToDescend(profile, 0, -Math.abs(rise));
}

function* perform(motor: Motor, step: Step): MoveRun {
  const blows = blowsOf.get(motor);
  if (!blows || !(yield* runTo(motor, step.from, ARRIVED))) return false;
  for (const centre of step.via) {
    if (!(yield* breakBlock(motor, blows, step, centre))) return false;
  }
  return yield* enter(motor, step.to);
}

function* breakBlock(motor: Motor, blows: Blows, { from, to }: Step, centre: Vec3): MoveRun {
  const { body } = motor;
  const block = blows.volume.blockAt(centre);
  copy(body.grip, centre);
  while (blows.volume.isSolid(block.x, block.y, block.z)) {
    if (distance(body.position, from) > DISLODGED) return false;
    motor.hold('dig');
    if (distanceAcross(from, to) > motor.profile.radius) body.heading = headingTo(from, to);
    blows.strike(block);
    yield;
  }
  return true;
}

/** Steps, hops or drops in. A hole that has been filled again stops it. */
function* enter(motor: Motor, to: Vec3): MoveRun {
  const { body, profile } = motor;
  const rise = to.y - body.position.y;
  motor.keepsToGround = false;
  if (rise > profile.stepHeight) motor.launch(launchSpeed(profile, rise + HOP_CLEARANCE));
  for (;;) {
    strideTowards(motor, to, profile.runSpeed * ENTERING_PACE);
    yield;
    if (!body.grounded) continue;
    const isThere = distanceAcross(body.position, to) < ARRIVED;
    if (isThere && Math.abs(body.position.y - to.y) <= profile.stepHeight) return true;
    if (distance(body.position, body.previous) < SKIN / 10) return false;
  }
}
