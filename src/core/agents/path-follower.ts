import { NONE } from '../graph/graph-fields.ts';
import type { Profile } from '../motor/profile.ts';
import { RUN, type Step } from '../moves/move.ts';
import { type Bounds, clamp, copy, distanceAcross, headingTo, lerp, type Vec3, vec3 } from '../vec3.ts';
import { type Steering, speedToBrake } from './steering.ts';

/** The agent aims this many metres ahead of itself on its line, which draws it back on to the line. */
const LOOK_AHEAD = 1;
/** Corners with a shorter turn than this are tight: smoothing on the grid could not prove a way to cut them. */
const TIGHT_TURN = 0.3;
const LONGEST_SHORT_CUT = 5;
/** An agent this close to its line needs no proof that it can turn where the line does. */
const ON_THE_LINE = 0.2;
/** How close to its first point a move starts. */
export const MOVE_START = 0.45;

/** How many metres a body may swing wide of a corner before it has to brake for it. */
const WIDEST_SWING = 0.9;
/** Short of its last run, an agent brakes to no less than this, in m/s. */
const CRAWL = 1.5;

const centre = vec3();

/** What is left of the way after some steps. */
export interface Rest {
  readonly seconds: number;
  /** Infinity where the end is too far off to brake for. */
  readonly metres: number;
}

/** Follows a list of steps. It turns at each corner's boundary, and cuts tight corners where a sweep allows. */
export class PathFollower {
  steps: Step[] = [];
  /** The step that it is on. */
  index = 0;
  /** Where the current run began, which after a short cut is not its `from`. */
  private readonly lineStart = vec3();
  private readonly carrot = vec3();
  private isJoining = false;
  /** What is left after the step at `summedIndex`. */
  private secondsBeyond = 0;
  private summedIndex = NONE;
  private rest: Rest | undefined;

  /** `canCut` says whether a straight run that is not among the steps may be taken. */
  constructor(
    private readonly profile: Profile,
    private readonly canCut: (from: Vec3, to: Vec3) => boolean,
  ) {}

  get current(): Step | undefined {
    return this.stepAt(this.index);
  }

  get isOnLastRun(): boolean {
    return this.index >= this.steps.length - 1 && (this.current?.move ?? RUN) === RUN;
  }

  /** The steps may start a little behind the agent, who has run on while they were planned. */
  follow(steps: Step[], rest?: Rest): void {
    this.rest = rest;
    this.steps = steps;
    this.index = 0;
    this.summedIndex = NONE;
    this.isJoining = true;
  }

  /** Whether it is on the last run of the whole way, and within `metres` of its end. */
  isWithin(position: Vec3, metres: number): boolean {
    const { steps } = this;
    if (this.rest || steps.length === 0 || !this.isOnLastRun) return false;
    return distanceAcross(position, steps[steps.length - 1].to) <= metres;
  }

  /** Goes on after the current move. */
  skipMove(): void {
    this.index++;
    this.isJoining = true;
  }

  /** Whether any step that is left comes within `margin` metres of the box, seen from above. */
  passes({ min, max }: Bounds, margin: number): boolean {
    const { steps } = this;
    lerp(centre, min, max, 0.5);
    const reach = distanceAcross(min, max) / 2 + margin;
    for (let index = this.index; index < steps.length; index++) {
      const { move, to } = steps[index];
      const from = index === this.index && move === RUN && !this.isJoining ? this.lineStart : steps[index].from;
      const closest = lerp(this.carrot, from, to, clamp(shareAlong(from, to, centre), 0, 1));
      if (distanceAcross(closest, centre) <= reach) return true;
    }
    return false;
  }

  steer(position: Vec3, steering: Steering, stopDistance: number): void {
    if (this.isJoining) this.join(position);
    while (this.nextRun && this.hasCrossedBoundary(position)) this.turn(position);
    const step = this.current;
    if (!step) return;
    steering.secondsLeft = this.secondsLeft(position);
    const next = this.stepAt(this.index + 1);
    const move = step.move !== RUN ? step : next?.move !== RUN ? next : undefined;
    if (move && distanceAcross(position, move.from) <= MOVE_START) {
      if (move === next) this.index++;
      steering.move = move;
    } else if (move === step) {
      steering.mode = 'run';
      copy(steering.aim, step.from);
    } else {
      steering.isTight = step.turn < TIGHT_TURN && distanceAcross(position, step.to) < LONGEST_SHORT_CUT;
      steering.topSpeed = this.topSpeed(position, stopDistance);
      pointAhead(this.lineStart, step.to, position, steering.aim);
      steering.mode = next || this.rest || distanceAcross(steering.aim, step.to) > 0 ? 'run' : 'stop-at';
    }
  }

  /** The speed from which it can still brake for the corners and the end that lie ahead. */
  private topSpeed(position: Vec3, stopDistance: number): number {
    const { steps } = this;
    const { runSpeed, acceleration } = this.profile;
    const toBrake = runSpeed ** 2 / acceleration;
    let top = Infinity;
    let metres = 0;
    for (let index = this.index, from = position; this.stepAt(index)?.move === RUN; from = steps[index++].to) {
      const step = steps[index];
      const next = this.stepAt(index + 1);
      metres += distanceAcross(from, step.to);
      if (metres > toBrake + stopDistance) break;
      if (!next) {
        const toGo = metres + (this.rest?.metres ?? 0) - stopDistance;
        return Math.min(top, Math.max(CRAWL, speedToBrake(acceleration, toGo)));
      }
      // A nimble body takes any corner at full speed.
      if (toBrake <= WIDEST_SWING) continue;
      const cornerSpeed = Math.sqrt((acceleration * WIDEST_SWING) / sharpnessOf(step, next));
      top = Math.min(top, speedToBrake(acceleration, metres, cornerSpeed));
    }
    return top;
  }

  /** Reading past an array's end would slow every read. */
  private stepAt(index: number): Step | undefined {
    return index < this.steps.length ? this.steps[index] : undefined;
  }

  /** The run that follows the current one. */
  private get nextRun(): Step | undefined {
    const next = this.stepAt(this.index + 1);
    return this.current?.move === RUN && next?.move === RUN ? next : undefined;
  }

  private secondsLeft(position: Vec3): number {
    const { steps, index, rest } = this;
    if (this.summedIndex !== index) {
      this.summedIndex = index;
      this.secondsBeyond = rest ? rest.seconds : 0;
      for (let later = index + 1; later < steps.length; later++) this.secondsBeyond += steps[later].cost;
    }
    const { from, to, cost } = steps[index];
    if (cost === 0) return this.secondsBeyond;
    return this.secondsBeyond + cost * Math.min(1, distanceAcross(position, to) / (distanceAcross(from, to) || 1));
  }

  private join(position: Vec3): void {
    this.isJoining = false;
    copy(this.lineStart, position);
    this.cutCorners(position, true);
  }

  /** A corner's turning boundary is the line across the path, `turn` metres before it. */
  private hasCrossedBoundary(position: Vec3): boolean {
    const { to, turn } = this.steps[this.index];
    const next = this.steps[this.index + 1];
    const length = distanceAcross(this.lineStart, to);
    if ((1 - shareAlong(this.lineStart, to, position)) * length > turn) return false;
    if (distanceAcross(position, to) <= turn + (turn < TIGHT_TURN ? 0 : ON_THE_LINE)) return true;
    return this.canCut(position, pointAhead(next.from, next.to, position, this.carrot));
  }

  private turn(position: Vec3): void {
    copy(this.lineStart, this.steps[this.index++].to);
    this.cutCorners(position, false);
  }

  private cutCorners(position: Vec3, isJoining: boolean): void {
    for (let next = this.nextRun; next; next = this.nextRun) {
      const corner = this.steps[this.index];
      const isPassed =
        isJoining &&
        shareAlong(next.from, next.to, position) > 0 &&
        distanceAcross(position, corner.to) <= LONGEST_SHORT_CUT;
      const isAtHand = isPassed || distanceAcross(position, corner.to) <= LOOK_AHEAD;
      if (!isAtHand && corner.turn >= TIGHT_TURN && next.turn >= TIGHT_TURN) return;
      if (distanceAcross(position, next.to) <= LONGEST_SHORT_CUT && this.canCut(position, next.to)) {
        copy(this.lineStart, position);
      } else if (isAtHand && this.canCut(position, pointAhead(next.from, next.to, position, this.carrot))) {
        copy(this.lineStart, next.from);
      } else {
        return;
      }
      this.index++;
    }
  }
}

/** The sine of half the angle through which the way turns: 0 straight on, and 1 straight back. */
function sharpnessOf(step: Step, next: Step): number {
  return Math.abs(Math.sin((headingTo(next.from, next.to) - headingTo(step.from, step.to)) / 2));
}

/** How far along the line a point lies, seen from above: 0 at its start and 1 at its end. */
function shareAlong(from: Vec3, to: Vec3, point: Vec3): number {
  const squaredLength = (to.x - from.x) ** 2 + (to.z - from.z) ** 2;
  if (squaredLength === 0) return 1;
  return ((point.x - from.x) * (to.x - from.x) + (point.z - from.z) * (to.z - from.z)) / squaredLength;
}

function pointAhead(from: Vec3, to: Vec3, position: Vec3, out: Vec3): Vec3 {
  const share = Math.max(0, shareAlong(from, to, position)) + LOOK_AHEAD / distanceAcross(from, to);
  return share < 1 ? lerp(out, from, to, share) : copy(out, to);
}
