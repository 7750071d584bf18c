import type { RunProof } from '../motor/run-proof.ts';
import { RUN, type Step } from '../moves/move.ts';
import { type Bounds, clamp, copy, distanceAcross, lerp, type Vec3, vec3 } from '../vec3.ts';
import type { Steering } from './guide.ts';

/** The agent aims this many metres ahead of itself on its line, which draws it back on to the line. */
const LOOK_AHEAD = 1;
/** Corners with a shorter turn than this are tight: smoothing on the grid could not prove a way to cut them. */
const TIGHT_TURN = 0.3;
const LONGEST_SHORT_CUT = 5;
/** An agent this close to its line needs no proof that it can turn where the line does. */
const ON_THE_LINE = 0.2;
/** How close to its first point a move starts. */
const MOVE_START = 0.45;

/** Follows a list of steps. It turns at each corner's boundary, and cuts tight corners where a sweep allows. */
export class PathFollower {
  steps: Step[] = [];
  /** The step that it is on. */
  index = 0;
  /** Where the current run began, which after a short cut is not its `from`. */
  private readonly lineStart = vec3();
  private readonly carrot = vec3();
  private isJoining = false;

  constructor(private readonly proof: RunProof) {}

  get current(): Step | undefined {
    return this.steps[this.index];
  }

  get isOnLastRun(): boolean {
    return this.index >= this.steps.length - 1 && (this.current?.move ?? RUN) === RUN;
  }

  /** The steps may start a little behind the agent, who has run on while they were planned. */
  follow(steps: Step[]): void {
    this.steps = steps;
    this.index = 0;
    this.isJoining = true;
  }

  /** Goes on after the current move. */
  skipMove(): void {
    this.index++;
    this.isJoining = true;
  }

  /** Whether any step that is left comes within `margin` metres of the box, seen from above. */
  passes({ min, max }: Bounds, margin: number): boolean {
    const centre = lerp(vec3(), min, max, 0.5);
    const reach = distanceAcross(min, max) / 2 + margin;
    return this.steps.slice(this.index).some((step, index) => {
      const { to } = step;
      const from = index === 0 && step.move === RUN && !this.isJoining ? this.lineStart : step.from;
      const closest = lerp(this.carrot, from, to, clamp(shareAlong(from, to, centre), 0, 1));
      return distanceAcross(closest, centre) <= reach;
    });
  }

  steer(position: Vec3, steering: Steering): void {
    if (this.isJoining) this.join(position);
    while (this.nextRun && this.hasCrossedBoundary(position)) this.turn(position);
    const step = this.current;
    if (!step) return;
    steering.secondsLeft = this.secondsLeft(position);
    const next = this.steps[this.index + 1];
    const move = step.move !== RUN ? step : next?.move !== RUN ? next : undefined;
    if (move && distanceAcross(position, move.from) <= MOVE_START) {
      if (move === next) this.index++;
      steering.move = move;
    } else if (move === step) {
      steering.mode = 'run';
      copy(steering.aim, step.from);
    } else {
      steering.mode = next ? 'run' : 'stop-at';
      steering.isTight = step.turn < TIGHT_TURN && distanceAcross(position, step.to) < LONGEST_SHORT_CUT;
      pointAhead(this.lineStart, step.to, position, steering.aim);
      if (!next && distanceAcross(steering.aim, step.to) > 0) steering.mode = 'run';
    }
  }

  /** The run that follows the current one. */
  private get nextRun(): Step | undefined {
    const next = this.steps[this.index + 1];
    return this.current?.move === RUN && next?.move === RUN ? next : undefined;
  }

  private secondsLeft(position: Vec3): number {
    const { from, to, cost } = this.steps[this.index];
    let seconds = cost * Math.min(1, distanceAcross(position, to) / (distanceAcross(from, to) || 1));
    for (let index = this.index + 1; index < this.steps.length; index++) seconds += this.steps[index].cost;
    return seconds;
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
    return this.proof.canRun(position, pointAhead(next.from, next.to, position, this.carrot));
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
      if (distanceAcross(position, next.to) <= LONGEST_SHORT_CUT && this.proof.canRun(position, next.to)) {
        copy(this.lineStart, position);
      } else if (isAtHand && this.proof.canRun(position, pointAhead(next.from, next.to, position, this.carrot))) {
        copy(this.lineStart, next.from);
      } else {
        return;
      }
      this.index++;
    }
  }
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
