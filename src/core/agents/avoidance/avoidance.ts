import type { Step } from '../../moves/move.ts';
import { distance, length2d, type Vec3 } from '../../vec3.ts';
import type { BodyController } from '../body-controller.ts';
import type { Steering } from '../steering.ts';
import type { Impatience } from './impatience.ts';
import { Neighbourhood } from './neighbourhood.ts';

/** What agents know of each other. */
export interface Neighbour extends BodyController {
  readonly steering: Steering;
  readonly impatience: Impatience;
  readonly pace: number;
  readonly move: Step | undefined;
  readonly target: Readonly<Vec3> | undefined;
}

/** Agents notice each other this many metres before they touch, and like to keep `COMFORT` metres apart. */
const NOTICE = 0.6;
const COMFORT = 0.1;
/** These are shares of run speed: the push at a full overlap, the most that pushes add up to, and a swerve. */
const PUSH = 2;
const MOST_PUSH = 0.7;
const SWERVE = 0.5;
/** Whoever has the right of way is pushed this much less. */
const RIGHT_OF_WAY = 0.3;
/** Agents whose targets are this close are going the same way, and queue. */
const SAME_TARGET = 3;
/** Below this share of its speed, an agent is waiting its turn. */
const HELD_UP = 0.5;
/** A push weaker than this, in m/s, does not stir an agent that stands, so that a gathering comes to rest. */
const STIR_SPEED = 0.6;
/** One who climbs leaves the spot to the next once it has risen this share of a body's height. */
const CLEAR_ABOVE = 0.75;
/** Agents farther apart in height than this share of a body pass over and under each other. */
const SAME_STOREY = 0.5;
/** An agent gives way to one that is this many times as wide. */
const LARGER = 1.3;
/** The large one slows to no less than this share of its speed for one that is cornered, so that it never jams. */
const SHOULDERING = 0.2;
/** Sends two agents on the very same spot different ways. */
const GOLDEN_ANGLE = 2.39996;

/**
 * Keeps agents apart by changing the velocities that they wish for. Bodies never block each other outright, and an
 * agent waits only for one that is nearer the same target, so no ring of agents can wait for each other.
 */
export class Avoidance {
  private readonly neighbourhood = new Neighbourhood<Neighbour>();

  /** Call once a tick, before the agents move. */
  survey(agents: readonly Neighbour[]): void {
    let widest = 0;
    for (let index = 0; index < agents.length; index++) widest = Math.max(widest, agents[index].motor.profile.radius);
    this.neighbourhood.sort(agents, 2 * widest + NOTICE);
  }

  /** Whether another agent is in a move and still on the spot where this one would start. */
  isTaken(agent: Neighbour, step: Step): boolean {
    const { neighbourhood } = this;
    const count = neighbourhood.gather(agent);
    for (let index = 0; index < count; index++) {
      const other = neighbourhood.found[index];
      if (other.move?.move !== step.move) continue;
      const { x, y, z } = other.body.position;
      const { radius, height } = agent.motor.profile;
      const isBeside = length2d(x - step.from.x, z - step.from.z) < radius + other.motor.profile.radius;
      if (isBeside && Math.abs(y - step.from.y) < height * CLEAR_ABOVE) return true;
    }
    return false;
  }

  /** Whether another agent waits for the same move, nearer to where it takes hold. Going first would pass through it. */
  isBehindInLine(agent: Neighbour, step: Step): boolean {
    const { neighbourhood } = this;
    const metres = distance(agent.body.position, step.via[0]);
    const count = neighbourhood.gather(agent);
    for (let index = 0; index < count; index++) {
      const { body, move, steering } = neighbourhood.found[index];
      if (move || steering.move?.move !== step.move) continue;
      const isBeside = distance(body.position, agent.body.position) < agent.motor.profile.height;
      if (isBeside && distance(body.position, steering.move.via[0]) < metres) return true;
    }
    return false;
  }

  /** Changes the wished velocity to clear the others, and says whether the agent is held up behind one. */
  adjust(agent: Neighbour, wish: Vec3): boolean {
    const { neighbourhood } = this;
    const { position } = agent.body;
    const { radius, runSpeed, height } = agent.motor.profile;
    const speed = length2d(wish.x, wish.z);
    const aheadX = wish.x / (speed || 1);
    const aheadZ = wish.z / (speed || 1);
    let pushX = 0;
    let pushZ = 0;
    let swerve = 0;
    let share = 1;
    const count = neighbourhood.gather(agent);
    for (let index = 0; index < count; index++) {
      const other = neighbourhood.found[index];
      const toX = other.body.position.x - position.x;
      const toZ = other.body.position.z - position.z;
      const apart = length2d(toX, toZ);
      const touching = radius + other.motor.profile.radius;
      const itsRadius = other.motor.profile.radius;
      const notice = NOTICE + Math.abs(itsRadius - radius);
      const storey = Math.max(height, other.motor.profile.height) * SAME_STOREY;
      if (apart > touching + notice || Math.abs(other.body.position.y - position.y) > storey) continue;
      const isSmaller = itsRadius > radius * LARGER;
      const isLarger = radius > itsRadius * LARGER;
      const queues = isSmaller || (!isLarger && queuesBehind(agent, other));

      if (isSmaller) {
        // It steps out of the large one's lane, to the side that it is nearer.
        const { x, z } = other.body.velocity;
        const itsSpeed = length2d(x, z);
        const offLane = (toZ * x - toX * z) / (itsSpeed || 1);
        if (itsSpeed > STIR_SPEED && toX * x + toZ * z < 0 && Math.abs(offLane) < touching + COMFORT) {
          const side = (offLane >= 0 ? 1 : -1) / itsSpeed;
          pushX += z * side;
          pushZ -= x * side;
        }
      }

      const overlap = 1 - apart / (touching + COMFORT);
      if (overlap > 0) {
        const yielding = isLarger ? 0 : speed > 0 && !queues ? RIGHT_OF_WAY : 1;
        const push = overlap * PUSH * yielding * (isSmaller ? itsRadius / radius : 1);
        const angle = neighbourhood.indexOfLast * GOLDEN_ANGLE;
        pushX -= push * (apart > 0 ? toX / apart : Math.cos(angle));
        pushZ -= push * (apart > 0 ? toZ / apart : Math.sin(angle));
      }

      const ahead = toX * aheadX + toZ * aheadZ;
      const toTheLeft = toX * aheadZ - toZ * aheadX;
      if (ahead <= 0 || Math.abs(toTheLeft) >= touching) continue;
      const itsSpeed = other.body.velocity.x * aheadX + other.body.velocity.z * aheadZ;
      const room = Math.max(0, apart - touching) / NOTICE;
      if (isLarger) {
        share = Math.min(share, Math.max(SHOULDERING, Math.max(0, itsSpeed) / speed + room));
        continue;
      }
      const closing = Math.min(1, Math.max(0, 1 - itsSpeed / speed));
      swerve += (toTheLeft >= 0 ? -1 : 1) * Math.max(0, 1 - room) * closing * SWERVE;
      if (queues && ahead > Math.abs(toTheLeft)) share = Math.min(share, Math.max(0, itsSpeed) / speed + room);
    }

    const push = length2d(pushX, pushZ) * runSpeed;
    const isStirred = share * speed > STIR_SPEED || push > STIR_SPEED;
    // Pushes stay weaker than its own stride, or a slow agent could be pinned to a wall.
    const pushScale = isStirred ? runSpeed * Math.min(1, (MOST_PUSH * runSpeed * agent.pace) / (push || 1)) : 0;
    const sideways = agent.steering.isTight ? 0 : Math.max(-SWERVE, Math.min(SWERVE, swerve)) * speed * share;
    wish.x = wish.x * share + pushX * pushScale + aheadZ * sideways;
    wish.z = wish.z * share + pushZ * pushScale - aheadX * sideways;
    const limit = Math.min(1, (runSpeed * agent.pace) / (length2d(wish.x, wish.z) || 1));
    wish.x *= limit;
    wish.z *= limit;
    return share < HELD_UP;
  }
}

function queuesBehind(agent: Neighbour, other: Neighbour): boolean {
  const mine = agent.target;
  const theirs = other.target;
  // Not `distanceAcross`, which sees points of every shape: this runs for each pair of neighbours.
  const apart = mine && theirs ? length2d(mine.x - theirs.x, mine.z - theirs.z) : Infinity;
  if (apart > SAME_TARGET) return false;
  // One that has arrived at a place of its own, as in a formation, is not going to move on.
  if (other.steering.ending === 'arrived' && apart > agent.motor.profile.radius) return false;
  return other.steering.secondsLeft - other.impatience.credit < agent.steering.secondsLeft - agent.impatience.credit;
}
