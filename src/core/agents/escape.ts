import { Motor } from '../motor/motor.ts';
import { climb } from '../moves/climb.ts';
import type { MoveRun } from '../moves/move.ts';
import { slide } from '../moves/slide.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { clone, directionOf, distance, type Vec3 } from '../vec3.ts';
import type { Navigator } from './navigator/navigator.ts';
import { type Controls, PlayerController } from './player-controller.ts';

/** The name of the move, as `agent.move` gives it. */
export const ESCAPE = 'escape';
export const LONGEST_ESCAPE_SECONDS = 5;
/** Two stalls this close together are at the same spot. */
const SAME_SPOT = 0.5;
/** The tries take some milliseconds, so a body that found no way out waits this long before it looks again. */
const RETRY_SECONDS = 10;
const HEADINGS = 8;
const LONGEST_TRY_TICKS = 4 * TICKS_PER_SECOND;
/** A try is given up if the body gets less far than this many metres in a second. */
const LEAST_PROGRESS = 0.3;

/** What a player would try: run, jump and climb, or slide, in each direction. */
const TRIES: readonly Controls[] = ['run', 'jump', 'slide'].flatMap((key) =>
  Array.from({ length: HEADINGS }, (_, index) => ({
    move: directionOf((2 * Math.PI * index) / HEADINGS),
    jump: key === 'jump',
    slide: key === 'slide',
  })),
);

/** Tells a body that is held up from one that is trapped off the baked ground. */
export class TrapWatch {
  private lastStall: Vec3 | undefined;
  private retryAt = 0;

  /** Call on each stall. */
  isTrapped(navigator: Navigator, feet: Vec3, now: number): boolean {
    const isAgain = this.lastStall !== undefined && distance(this.lastStall, feet) < SAME_SPOT;
    this.lastStall = clone(feet);
    if (!isAgain) this.retryAt = 0;
    if (!isAgain || now < this.retryAt || isOnBakedGround(navigator, feet)) return false;
    this.retryAt = now + RETRY_SECONDS;
    return true;
  }
}

/** Whether a body has a proven run to a standing place, and so to the routes. */
function isOnBakedGround(navigator: Navigator, feet: Vec3): boolean {
  const place = navigator.locate(feet)?.place;
  return place !== undefined && navigator.context.standing.canRun(feet, navigator.graph.pointNear(place, feet));
}

/**
 * Gets a body out of a spot that the bake knows nothing of, such as a slot that it was pushed into. A spare body makes
 * one try on each tick, and the real one then does what worked: best of all, what leaves the target in reach.
 */
export function* escapeFrom(motor: Motor, navigator: Navigator, target: Vec3 | undefined): MoveRun {
  let chosen: Controls | undefined;
  for (const controls of TRIES) {
    const end = endOfTry(motor, navigator, controls);
    const isBest = end !== undefined && (!target || navigator.canReach(end, target));
    if (isBest || (end && !chosen)) chosen = controls;
    if (isBest) break;
    motor.run(0, 0);
    yield;
  }
  return chosen !== undefined && (yield* play(motor, navigator, chosen));
}

function endOfTry({ probe, profile, body, stance }: Motor, navigator: Navigator, controls: Controls): Vec3 | undefined {
  const spare = new Motor(probe, profile, body.position);
  spare.stance.isLow = stance.isLow;
  const run = play(spare, navigator, controls);
  let tick = run.next();
  while (!tick.done) tick = run.next();
  return tick.value ? spare.body.position : undefined;
}

/** Holds the keys until the body stands on baked ground. */
function* play(motor: Motor, navigator: Navigator, controls: Controls): MoveRun {
  const { body, profile } = motor;
  const player = new PlayerController(motor, [climb, slide]);
  let checkpoint = clone(body.position);
  motor.keepsToGround = false;
  for (let tick = 1; tick <= LONGEST_TRY_TICKS; tick++) {
    player.tick(controls);
    yield;
    if (motor.takeoff.y - body.position.y > profile.maxDrop) return false;
    if (body.grounded && isOnBakedGround(navigator, body.position)) return true;
    if (tick % TICKS_PER_SECOND !== 0) continue;
    if (distance(checkpoint, body.position) < LEAST_PROGRESS) return false;
    checkpoint = clone(body.position);
  }
  return false;
}
