import { Place } from '../../graph/graph-fields.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { RUN, type Step } from '../../moves/move.ts';
import { clamp, distanceAcross, type Vec3 } from '../../vec3.ts';
import { costOfLine } from './line.ts';
import { EXTENSION_EDGE, type PlaceSpace, RUN_EDGE, stepOf } from './place-space.ts';
import type { Trail } from './trail.ts';

/** A straight line may cost this much more than the zigzag that it replaces. */
const STRAIGHTNESS_WORTH = 1.03;
export const OPEN_TURN = 0.6;
export const TIGHTEST_TURN = 0.08;
const IN_LINE = 1e-3;

/** The places that a route is wanted between. The points say which cell of a wide place is meant. */
export interface Ends {
  readonly start: number;
  readonly goal: number;
  readonly startPoint?: Vec3;
  readonly goalPoint?: Vec3;
}

/** Turns a trail into steps, with each run pulled straight where the ground is open. */
export function stepsAlong(space: PlaceSpace, trail: Trail, ends: Ends): Step[] {
  return new Smoother(space, trail, ends).smooth();
}

export function runStep(from: Vec3, to: Vec3, cost: number, turn: number): Step {
  return { move: RUN, from, to, via: [], cost, turn };
}

/** Where a node is. For a wide place, that is the cell nearest to `near`. */
export function pointOfEnd(space: PlaceSpace, node: number, near: Vec3 | undefined): Vec3 {
  return near && node < space.graph.placeCount ? space.graph.pointNear(node, near) : space.pointOf(node);
}

/** The steps through neighbouring places, as they are. The first has no length. */
export function runsThrough(graph: PlaceGraph, places: readonly number[]): Step[] {
  return places.map((place, index) => {
    const [from, to] = [graph.pointOf(places[index - 1] ?? place), graph.pointOf(place)];
    const cost = distanceAcross(from, to) * graph.places.secondsPerMetre[place];
    return runStep(from, to, cost, TIGHTEST_TURN);
  });
}

/** Its methods take positions along the trail. */
class Smoother {
  private readonly last: number;
  private readonly startPoint: Vec3;
  private readonly endPoint: Vec3;
  private readonly steps: Step[];
  /** The cost of the last line that held. */
  private lineCost = Infinity;

  constructor(
    private readonly space: PlaceSpace,
    private readonly trail: Trail,
    { startPoint, goalPoint }: Ends,
  ) {
    this.last = trail.length - 1;
    this.startPoint = pointOfEnd(space, trail.nodes[0], startPoint);
    this.endPoint = pointOfEnd(space, trail.nodes[this.last], goalPoint);
    this.steps = [runStep(this.startPoint, this.startPoint, 0, OPEN_TURN)];
  }

  smooth(): Step[] {
    const { steps, last } = this;
    const { nodes, edges } = this.trail;
    const { extension, graph } = this.space;
    // A wide place has room for a whole trip.
    if (last === 0 && distanceAcross(this.startPoint, this.endPoint) > 0) this.addRun(0, 0, Infinity);
    for (let index = 0; index < last; ) {
      const edge = edges[index + 1];
      let end = index + 1;
      if (edge === RUN_EDGE) {
        while (end < last && edges[end + 1] === RUN_EDGE) end++;
        this.addRuns(index, end);
      } else {
        const isExtra = edge === EXTENSION_EDGE && extension;
        steps.push(isExtra ? extension.stepBetween(nodes[index], nodes[end]) : stepOf(graph, edge));
      }
      index = end;
    }
    return steps;
  }

  private addRuns(first: number, end: number): void {
    for (let anchor = first; anchor < end; ) {
      const inLine = this.farthestInLine(anchor, end);
      const corner = this.farthestInSight(anchor, inLine, end);
      this.addRun(anchor, corner, corner > inLine ? this.lineCost : Infinity);
      anchor = corner;
    }
  }

  private addRun(anchor: number, corner: number, lineCost: number): void {
    const { steps, space } = this;
    const { flags, clearance } = space.graph.places;
    const place = this.trail.nodes[corner];
    const from = steps[steps.length - 1].to;
    const to = corner === this.last ? this.endPoint : space.pointOf(place);
    const room = flags[place] & Place.Open ? OPEN_TURN : clamp(clearance[place], TIGHTEST_TURN, OPEN_TURN / 3);
    const cost = Math.min(lineCost, this.costBetween(anchor, corner));
    steps.push(runStep(from, to, cost, Math.min(room, distanceAcross(from, to) / 2)));
  }

  /** Along the trail, with the runs between its ends and the middles of their places, if those are wide. */
  private costBetween(anchor: number, corner: number): number {
    const { nodes, costs } = this.trail;
    let seconds = costs[corner] - costs[anchor];
    if (anchor === 0) seconds += this.costToMiddle(nodes[0], this.startPoint);
    if (corner === this.last) seconds += this.costToMiddle(nodes[corner], this.endPoint);
    return seconds;
  }

  private costToMiddle(place: number, point: Vec3): number {
    const { graph } = this.space;
    return graph.isWide(place) ? distanceAcross(graph.pointOf(place), point) * graph.places.secondsPerMetre[place] : 0;
  }

  /** Proven runs that lie on one line make one proven run. */
  private farthestInLine(anchor: number, end: number): number {
    const { graph } = this.space;
    const { nodes } = this.trail;
    const { x, z } = graph.places;
    const aheadX = x[nodes[anchor + 1]] - x[nodes[anchor]];
    const aheadZ = z[nodes[anchor + 1]] - z[nodes[anchor]];
    let last = anchor + 1;
    for (; last < end && !graph.isWide(nodes[last]); last++) {
      const offX = x[nodes[last + 1]] - x[nodes[last]] - aheadX;
      const offZ = z[nodes[last + 1]] - z[nodes[last]] - aheadZ;
      if (offX * offX + offZ * offZ > IN_LINE * IN_LINE) break;
    }
    return last;
  }

  /** Doubles its stride while the line holds, then halves it, so that a long run takes few lines to smooth. */
  private farthestInSight(anchor: number, inLine: number, end: number): number {
    const { flags } = this.space.graph.places;
    if (!(flags[this.trail.nodes[anchor]] & Place.Open)) return inLine;
    let good = anchor + 1;
    let bad = end + 1;
    for (let stride = 2; good + 1 < bad; stride *= 2) {
      const index = bad <= end ? (good + bad) >> 1 : Math.min(end, good + stride);
      if (this.holds(anchor, index)) good = index;
      else bad = index;
    }
    return Math.max(good, inLine);
  }

  private holds(anchor: number, corner: number): boolean {
    const { nodes } = this.trail;
    const fromPoint = anchor === 0 ? this.startPoint : undefined;
    const toPoint = corner === this.last ? this.endPoint : undefined;
    const line = costOfLine(this.space, nodes[anchor], nodes[corner], fromPoint, toPoint);
    if (line > this.costBetween(anchor, corner) * STRAIGHTNESS_WORTH) return false;
    this.lineCost = line;
    return true;
  }
}
