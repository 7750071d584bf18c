import { NONE } from '../../graph/graph-fields.ts';
import type { Step } from '../../moves/move.ts';
import { clamp, distance, length2d, type Vec3 } from '../../vec3.ts';
import { Cadence } from '../cadence.ts';
import { Neighbourhood } from './neighbourhood.ts';
import { Field, type Neighbour, ROW_LENGTH, Roster } from './roster.ts';

export type { Neighbour };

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
/** Nor does one that is cut off and held up shuffle on at less than that speed, or this share of its own. */
const SHUFFLE = 0.15;
/** One who climbs leaves the spot to the next once it has risen this share of a body's height. */
const CLEAR_ABOVE = 0.75;
/** Agents farther apart in height than this share of a body pass over and under each other. */
const SAME_STOREY = 0.5;
/** An agent gives way to one that is this many times as wide. */
const LARGER = 1.3;
/** The large one slows to no less than this share of its speed for one that is cornered, so that it never jams. */
const SHOULDERING = 0.2;
/** The hardest swerve round a large one that stands, in radians. It still gains ground, in case a wall is there. */
const ROUNDING = 1.2;
/** A large one that stands is pushed aside this much less by a small one that passes. */
const MAKING_ROOM = 0.5;
/** Agents that do not steer on every tick push and follow this much less keenly, or they would overshoot. */
const DAMPING = 0.7;
/** Sends two agents on the very same spot different ways. */
const GOLDEN_ANGLE = 2.39996;

/**
 * Keeps agents apart by changing the velocities that they wish for. Bodies never block each other outright, and an
 * agent waits only for one that is nearer the same target, so no ring of agents can wait for each other.
 */
export class Avoidance {
  readonly cadence = new Cadence();
  private readonly roster = new Roster();
  private readonly neighbourhood = new Neighbourhood();

  /** Call once a tick, before the agents move. */
  survey(agents: readonly Neighbour[]): void {
    const { roster, neighbourhood } = this;
    this.cadence.advance(agents.length);
    roster.read(agents);
    neighbourhood.clear(agents.length, 2 * roster.widestRadius + NOTICE);
    for (let row = 0, at = 0; row < agents.length; row++, at += ROW_LENGTH) {
      if (agents[row].isActive) neighbourhood.add(row, roster.rows[at + Field.X], roster.rows[at + Field.Z]);
    }
  }

  /**
   * Shows the others what an agent has just done, or is about to. Where they steer in turn they see each other only as
   * the tick began, which is quicker, and keeps their turns in a queue comparable.
   */
  notice(agent: Neighbour): void {
    if (this.cadence.isSparse || agent.row === NONE) return;
    agent.hasNews = true;
    this.roster.update(agent);
  }

  /** Whether another agent is in a move and still on the spot where this one would start. */
  isTaken(agent: Neighbour, step: Step): boolean {
    if (agent.impatience.isSpent) return false;
    const { neighbourhood } = this;
    const count = this.gather(agent);
    for (let index = 0; index < count; index++) {
      const other = this.roster.agents[neighbourhood.found[index]];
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
    const count = this.gather(agent);
    for (let index = 0; index < count; index++) {
      const { body, move, steering } = this.roster.agents[neighbourhood.found[index]];
      if (move || steering.move?.move !== step.move) continue;
      const isBeside = distance(body.position, agent.body.position) < agent.motor.profile.height;
      if (isBeside && distance(body.position, steering.move.via[0]) < metres) return true;
    }
    return false;
  }

  /** Changes the wished velocity to clear the others, and says whether the agent is held up behind one. */
  adjust(agent: Neighbour, wish: Vec3): boolean {
    const count = this.gather(agent);
    if (count === 0) return false;
    this.notice(agent);
    const { rows } = this.roster;
    const { found } = this.neighbourhood;
    const own = agent.row * ROW_LENGTH;
    const radius = rows[own + Field.Radius];
    const speed = length2d(wish.x, wish.z);
    const aheadX = wish.x / (speed || 1);
    const aheadZ = wish.z / (speed || 1);
    const damping = this.cadence.isSparse ? DAMPING : 1;
    let pushX = 0;
    let pushZ = 0;
    let swerve = 0;
    let rounding = 0;
    let share = 1;
    for (let index = 0; index < count; index++) {
      const other = found[index] * ROW_LENGTH;
      const toX = rows[other + Field.X] - rows[own + Field.X];
      const toZ = rows[other + Field.Z] - rows[own + Field.Z];
      const apart = length2d(toX, toZ);
      const itsRadius = rows[other + Field.Radius];
      const touching = radius + itsRadius;
      const notice = NOTICE + Math.abs(itsRadius - radius);
      const storey = Math.max(rows[own + Field.Height], rows[other + Field.Height]) * SAME_STOREY;
      if (apart > touching + notice || Math.abs(rows[other + Field.Y] - rows[own + Field.Y]) > storey) continue;
      const velocityX = rows[other + Field.VelocityX];
      const velocityZ = rows[other + Field.VelocityZ];
      const ahead = toX * aheadX + toZ * aheadZ;
      const toTheLeft = toX * aheadZ - toZ * aheadX;
      const away = toTheLeft >= 0 ? -1 : 1;
      const isInTheWay = ahead > 0 && Math.abs(toTheLeft) < touching;
      const overlap = Math.max(0, 1 - apart / (touching + COMFORT));
      const room = Math.max(0, apart - touching) / NOTICE;
      const itsSpeedAhead = velocityX * aheadX + velocityZ * aheadZ;
      const isSmaller = itsRadius > radius * LARGER;
      const isLarger = radius > itsRadius * LARGER;

      if (isSmaller || isLarger) {
        // To the side of the other's lane that it is nearer.
        const itsSpeed = length2d(velocityX, velocityZ);
        const offLane = (toZ * velocityX - toX * velocityZ) / (itsSpeed || 1);
        const isPassing = itsSpeed > STIR_SPEED;
        const isComing = isPassing && toX * velocityX + toZ * velocityZ < 0 && Math.abs(offLane) < touching + COMFORT;
        const makesRoom = isPassing && speed === 0 && rows[other + Field.IsUnderWay] === 1;
        const stepAside = isSmaller ? Number(isComing) : makesRoom ? overlap * PUSH * MAKING_ROOM : 0;
        const side = ((offLane >= 0 ? 1 : -1) * stepAside) / (itsSpeed || 1);
        pushX += velocityZ * side;
        pushZ -= velocityX * side;
      }
      if (isLarger) {
        if (isInTheWay) share = Math.min(share, Math.max(SHOULDERING, Math.max(0, itsSpeedAhead) / speed + room));
        continue;
      }
      if (isSmaller && speed > 0 && !this.waitsForLarger(agent, other, ahead + touching)) {
        // Nothing holds it back, so it gets by even where the large one fills the passage.
        const push = away * overlap * PUSH;
        pushX += aheadZ * push;
        pushZ -= aheadX * push;
        if (isInTheWay) rounding += angleRound(rows, own, other, wish);
        continue;
      }
      if (overlap === 0 && !isInTheWay) continue;

      const queues =
        isSmaller || (isGoingSameWay(rows, own, other) && rows[other + Field.Turn] < rows[own + Field.Turn]);
      // Riders all go first, so none has the right of way over another.
      const yielding = speed > 0 && !queues && rows[other + Field.Turn] > -Infinity ? RIGHT_OF_WAY : 1;
      const push = overlap * PUSH * damping * yielding * (isSmaller ? itsRadius / radius : 1);
      pushX -= push * (apart > 0 ? toX / apart : Math.cos(agent.row * GOLDEN_ANGLE));
      pushZ -= push * (apart > 0 ? toZ / apart : Math.sin(agent.row * GOLDEN_ANGLE));
      if (!isInTheWay) continue;
      const isGathered = isSmaller && rows[other + Field.IsUnderWay] === 0;
      if (!isGathered) swerve += away * Math.max(0, 1 - room) * clamp(1 - itsSpeedAhead / speed, 0, 1) * SWERVE;
      const following = (damping * Math.max(0, itsSpeedAhead)) / speed + room;
      if (queues && ahead > Math.abs(toTheLeft)) share = Math.min(share, following);
    }

    const { runSpeed } = agent.motor.profile;
    const topSpeed = runSpeed * agent.pace;
    const push = length2d(pushX, pushZ) * runSpeed;
    const isStirred = share * speed > STIR_SPEED || push > STIR_SPEED;
    // Pushes stay weaker than its own stride, or a slow agent could be pinned to a wall.
    const pushScale = isStirred ? runSpeed * Math.min(1, (MOST_PUSH * topSpeed) / (push || 1)) : 0;
    const turn = clamp(swerve, -SWERVE, SWERVE) + (rounding && Math.tan(clamp(rounding, -ROUNDING, ROUNDING)));
    const sideways = agent.steering.isTight ? 0 : turn * speed * share;
    const x = wish.x * share + pushX * pushScale + aheadZ * sideways;
    const z = wish.z * share + pushZ * pushScale - aheadX * sideways;
    const net = length2d(x, z);
    const isHeldUp = share < HELD_UP;
    // Those who can reach the target do shuffle on, which draws the tail of their queue in round it.
    const isShuffling = isHeldUp && agent.steering.isCutOff && net < Math.min(STIR_SPEED, speed * SHUFFLE);
    const limit = isShuffling ? 0 : Math.min(1, topSpeed / (net || 1));
    wish.x = x * limit;
    wish.z = z * limit;
    return isHeldUp;
  }

  private gather({ row }: Neighbour): number {
    return row === NONE ? 0 : this.neighbourhood.gather(row);
  }

  /** It waits for a large one that is moving on, or that has got first to where its own way ends. */
  private waitsForLarger(agent: Neighbour, other: number, metresToPass: number): boolean {
    const { rows } = this.roster;
    const isMoving = length2d(rows[other + Field.VelocityX], rows[other + Field.VelocityZ]) > STIR_SPEED;
    if (isMoving && rows[other + Field.IsUnderWay] === 1 && agent.impatience.credit === 0) return true;
    const endsThere = agent.steering.secondsLeft * agent.motor.profile.runSpeed < metresToPass;
    return endsThere && isGoingSameWay(rows, agent.row * ROW_LENGTH, other);
  }
}

function isGoingSameWay(rows: Float64Array, own: number, other: number): boolean {
  const apartX = rows[own + Field.TargetX] - rows[other + Field.TargetX];
  const apartZ = rows[own + Field.TargetZ] - rows[other + Field.TargetZ];
  // One that has arrived at a place of its own, as in a formation, is not going to move on.
  const most = rows[other + Field.HasArrived] === 1 ? rows[own + Field.Radius] : SAME_TARGET;
  return apartX * apartX + apartZ * apartZ <= most * most;
}

/**
 * The turn to the left that just clears another. It keeps to the side for which it is already heading, since its wish
 * draws it back to its line.
 */
function angleRound(rows: Float64Array, own: number, other: number, wish: Vec3): number {
  const toX = rows[other + Field.X] - rows[own + Field.X];
  const toZ = rows[other + Field.Z] - rows[own + Field.Z];
  const clearing = rows[own + Field.Radius] + rows[other + Field.Radius] + COMFORT;
  const bearing = Math.atan2(toX * wish.z - toZ * wish.x, toX * wish.x + toZ * wish.z);
  const side = toX * rows[own + Field.VelocityZ] - toZ * rows[own + Field.VelocityX] || bearing;
  return bearing + (side >= 0 ? -1 : 1) * Math.asin(Math.min(1, clearing / length2d(toX, toZ)));
}
