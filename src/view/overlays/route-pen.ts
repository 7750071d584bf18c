// @ts-nocheck
import type { Scene } from '@babylonjs/core/scene.js';
import { along, directionAcross, distanceAcross, lerp, type Vec3, vec3 } from 'hotfoot/math';
import type { Crowd } from '../../core/agents/crowd.ts';
import { downhillFrom } from '../../core/agents/field-guide.ts';
import type { Navigator } from '../../core/agents/navigator.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import type { PlaceGraph } from '../../core/graph/place-graph.ts';
import type { Profile } from '../../core/motor/profile.ts';
import { RUN, type Step } from '../../core/moves/move.ts';
import { traceOf } from '../../core/moves/registry.ts';
import { stepOf } from '../../core/search/routes/place-space.ts';
import { COLOURS, colourOfMove } from './colours.ts';
import { Marks } from './marks/marks.ts';

/** Metres between the squares of a run. */
const SPACING = 0.5;
const BOUNDARY_HALF_WIDTH = 0.55;
/** How far a floor may be from a run's straight line, as on stairs, for a square to be put on it. */
const FLOOR_REACH = 1.5;
/** How far from a body's feet its place may be, in height. */
const UNDERFOOT = 0.7;

/** Draws routes: runs as black squares, turning boundaries as blue lines, and moves as arcs. */
export class RoutePen {
  private readonly squares: Marks;
  private readonly lines: Marks;
  private readonly point = vec3();

  constructor(scene: Scene) {
    this.squares = new Marks(scene, { shape: 'square', layer: 'route', size: 0.26 });
    this.lines = new Marks(scene, { shape: 'stroke', layer: 'top', size: 3 });
  }

  addSteps({ graph, profile }: Navigator, steps: readonly Step[]): void {
    for (const [index, step] of steps.entries()) {
      if (step.move !== RUN) this.addMove(profile, step);
      else if (distanceAcross(step.from, step.to) > 0) this.addRun(graph, step, steps[index + 1]?.move === RUN);
    }
  }

  addMove(profile: Profile, step: Step): void {
    this.lines.addLine(traceOf(profile, step), colourOfMove(step.move));
  }

  /** The way downhill in a crowd's field from each point. Ways that meet are drawn once, so any number is cheap. */
  addDescents({ field, navigator: { graph, profile } }: Crowd, starts: readonly Vec3[]): void {
    if (!field) return;
    const { places, links } = graph;
    const isDrawn = new Uint8Array(graph.placeCount);
    for (const start of starts) {
      for (let place = graph.placeAt(start, UNDERFOOT); place !== NONE && !isDrawn[place]; ) {
        isDrawn[place] = 1;
        this.squares.add(places.x[place], places.y[place], places.z[place], COLOURS.path);
        const link = linkDownhillFrom(graph, field, place);
        if (link !== NONE) this.addMove(profile, stepOf(graph, link));
        place = link === NONE ? downhillFrom(graph, field, place) : links.to[link];
      }
    }
  }

  show(): void {
    this.squares.show();
    this.lines.show();
  }

  dispose(): void {
    this.squares.dispose();
    this.lines.dispose();
  }

  private addRun(graph: PlaceGraph, { from, to, turn }: Step, endsInTurn: boolean): void {
    const count = Math.max(1, Math.round(distanceAcross(from, to) / SPACING));
    for (let square = 1; square <= count; square++) {
      const { x, y, z } = onFloor(graph, lerp(this.point, from, to, square / count));
      this.squares.add(x, y, z, COLOURS.path);
    }
    if (!endsInTurn) return;
    const ahead = directionAcross(from, to);
    const across = vec3(ahead.z, 0, -ahead.x);
    const middle = onFloor(graph, along(to, ahead, -turn));
    const ends = [-BOUNDARY_HALF_WIDTH, BOUNDARY_HALF_WIDTH].map((metres) => along(middle, across, metres));
    this.lines.addLine(ends, COLOURS.turn);
  }
}

function onFloor(graph: PlaceGraph, point: Vec3): Vec3 {
  const place = graph.placeAt(point, FLOOR_REACH);
  if (place !== NONE) point.y = graph.places.y[place];
  return point;
}

/** The field holds single-precision seconds. */
const ROUNDING = 1e-3;

/** The link from a place by which the field got its cost there, or NONE if that was a run. */
function linkDownhillFrom({ places, links }: PlaceGraph, field: Float32Array, place: number): number {
  let link = places.firstLink[place];
  while (link !== NONE && !(links.cost[link] + field[links.to[link]] <= field[place] + ROUNDING))
    link = links.next[link];
  return link;
}
