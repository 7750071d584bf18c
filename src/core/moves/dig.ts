import { SKIN } from '../motor/body-shapes.ts';
import type { Motor } from '../motor/motor.ts';
import { launchSpeed, type Profile } from '../motor/profile.ts';
import { copy, distance, distanceAcross, headingTo, type Vec3 } from '../vec3.ts';
import { Blows, type Breakable } from '../world/breakable.ts';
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

export const DIG = 'dig';

/** Breaking blocks, and entering the hole. Its via points are their centres. `DigSpace` finds where it applies. */
export function createDig(blockAt: (centre: Vec3) => Breakable | undefined): Move {
  function* perform(motor: Motor, step: Step): MoveRun {
    if (!(yield* runTo(motor, step.from, ARRIVED))) return false;
    for (const centre of step.via) {
      const block = blockAt(centre);
      if (block && !(yield* breakBlock(motor, block, step, centre))) return false;
    }
    return yield* enter(motor, step.to);
  }
  return { name: DIG, perform, trace: (_profile, { from, to }) => [from, to] };
}

/** One tick of standing and striking at a point. */
export function strikeAt(motor: Motor, blows: Blows, point: Vec3): void {
  const { body, profile } = motor;
  motor.hold(DIG);
  copy(body.grip, point);
  if (distanceAcross(body.position, point) > profile.radius) body.heading = headingTo(body.position, point);
  blows.tick();
}

export function highestStepUp({ stepHeight, jumpHeight }: Profile): number {
  return Math.max(stepHeight, jumpHeight - HOP_CLEARANCE);
}

/** The time to get into a hole that is open, `across` metres away and `rise` metres up. */
export function secondsToEnter(profile: Profile, across: number, rise: number): number {
  return across / (profile.runSpeed * ENTERING_PACE) + secondsToDescend(profile, 0, -Math.abs(rise));
}

function* breakBlock(motor: Motor, block: Breakable, { from, to }: Step, centre: Vec3): MoveRun {
  const { body, profile } = motor;
  const blows = new Blows(block, profile.digRate);
  while (block.durability > 0) {
    if (block.durability === Infinity || distance(body.position, from) > DISLODGED) return false;
    const { heading } = body;
    strikeAt(motor, blows, centre);
    // It faces its way, and not each block in turn.
    body.heading = distanceAcross(from, to) > profile.radius ? headingTo(from, to) : heading;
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
