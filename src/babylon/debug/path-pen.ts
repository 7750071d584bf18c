import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import type { Crowd } from '../../core/agents/planners/crowd.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import type { PlaceGraph } from '../../core/graph/place-graph.ts';
import { RUN } from '../../core/moves/move.ts';
import { Downhill } from '../../core/search/routes/downhill.ts';
import { stepOf } from '../../core/search/routes/place-space.ts';
import { along, directionAcross, distance, distanceAcross, lerp, type Vec3, vec3 } from '../../core/vec3.ts';
import { type Path, type PathStep, plannedStepOf } from '../navigation/path.ts';
import { COLOURS, colourOfMove } from './colours.ts';
import type { MarkStyle, Marks } from './marks/marks.ts';

/** Metres between the squares of a run. */
const SPACING = 0.5;
const BOUNDARY_HALF_WIDTH = 0.55;
/** How far a floor may be from a run's straight line, as on stairs, for a square to be put on it. */
const FLOOR_REACH = 1.5;
/** How far from a body's feet its place may be, in height. */
const UNDERFOOT = 0.7;
const SAME_POINT = 2e-3;

/** The line that the feet follow over a link. */
export function lineOfLink(navigator: Navigator, link: number): Vec3[] {
  return navigator.traceOf(stepOf(navigator.graph, link));
}

/** Draws paths: runs as black squares, the starts of turns as blue lines, and moves as arcs. */
export class PathPen {
  private readonly squares: Marks;
  private readonly lines: Marks;
  private readonly point = vec3();

  constructor(marks: (style: MarkStyle) => Marks) {
    this.squares = marks({ shape: 'square', order: 'paths', size: 0.26 });
    this.lines = marks({ shape: 'stroke', size: 3 });
  }

  addPath({ graph }: Navigator, { steps, points }: Pick<Path, 'steps' | 'points'>): void {
    let first = 0;
    for (const [index, step] of steps.entries()) {
      const last = points.findIndex((point, at) => at >= first && distance(point, step.to) < SAME_POINT);
      const line = [step.from, ...points.slice(first + 1, Math.max(last, 0)), step.to];
      if (step.move !== RUN) this.lines.addLine(line, colourOfMove(step.move));
      else if (distanceAcross(step.from, step.to) > 0) this.addRun(graph, step, steps[index + 1]?.move === RUN);
      first = Math.max(first, last);
    }
  }

  /** The way through a crowd's flood from each point. Ways that meet are drawn once, so any number is cheap. */
  addCrowd({ navigator, flood, prices }: Crowd, starts: readonly Vec3[]): void {
    if (!flood) return;
    const { graph, zoning } = navigator;
    const downhill = new Downhill(graph, zoning.map, flood.costs, prices);
    const isDrawn = new Uint8Array(graph.placeCount);
    for (const start of starts) {
      for (let place = graph.placeAt(start, UNDERFOOT); place !== NONE && !isDrawn[place]; ) {
        isDrawn[place] = 1;
        this.squares.add(graph.pointOf(place, this.point), COLOURS.path);
        const next = downhill.runFrom(place);
        const link = downhill.linkFrom(place, next !== NONE);
        if (link !== NONE)
          this.lines.addLine(lineOfLink(navigator, link), colourOfMove(graph.moveNames[graph.links.move[link]]));
        place = link === NONE ? next : graph.links.to[link];
      }
    }
  }

  show(): void {
    this.squares.show();
    this.lines.show();
  }

  private addRun(graph: PlaceGraph, step: PathStep, endsInTurn: boolean): void {
    const { from, to } = step;
    const count = Math.max(1, Math.round(distanceAcross(from, to) / SPACING));
    // Spaced from the far end, so that the squares stay put as the agent advances.
    const ahead = directionAcross(from, to);
    for (let square = 0; square < count; square++) {
      const share = (square * SPACING) / distanceAcross(from, to);
      this.squares.add(onFloor(graph, lerp(this.point, to, from, share)), COLOURS.path);
    }
    if (!endsInTurn) return;
    const across = vec3(ahead.z, 0, -ahead.x);
    const middle = onFloor(graph, along(to, ahead, -(plannedStepOf(step)?.turn ?? 0)));
    const ends = [-BOUNDARY_HALF_WIDTH, BOUNDARY_HALF_WIDTH].map((metres) => along(middle, across, metres));
    this.lines.addLine(ends, COLOURS.turn);
  }
}

function onFloor(graph: PlaceGraph, point: Vec3): Vec3 {
  const place = graph.placeAt(point, FLOOR_REACH);
  if (place !== NONE) point.y = graph.places.y[place];
  return point;
}
