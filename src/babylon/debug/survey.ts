import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Bake } from '../../core/bake/bake.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import { findRegions } from '../../core/graph/regions.ts';
import { cellsOf, centreOfCell } from '../../core/graph/wide-cells.ts';
import { distance } from '../../core/vec3.ts';
import { toVector3 } from '../navigation/arguments.ts';
import type { Navigation } from '../navigation/navigation.ts';

/** How ground stands to the largest patch. An `island` cannot be reached from it; `no-way-back` can, but not left. */
export type GroundKind = 'main' | 'no-way-back' | 'island';

/** A cell of the grid that a body can stand in. */
export interface GroundCell {
  /** Where the feet stand. Near a wall this is off the cell's centre. */
  readonly point: Vector3;
  /** The middle of its square, at the height of the floor. */
  readonly centre: Vector3;
  readonly floor: GroundFloor;
}

/** Ground that running alone joins: a street, a roof, the top of a crate. An area's edge or a doorway parts two. */
export interface GroundFloor {
  readonly kind: GroundKind;
  readonly cells: readonly GroundCell[];
  /** The other floors to which one move leads from this one. */
  readonly leadsTo: readonly GroundFloor[];
}

/** Floors among which a body can get from anywhere to anywhere else, and back. */
export interface GroundPatch {
  /** In square metres. */
  readonly area: number;
  /** A standing point near its middle. */
  readonly position: Vector3;
  readonly floors: readonly GroundFloor[];
}

/** One proven use of a move, between two standing points. */
export interface GroundLink {
  readonly from: Vector3;
  readonly to: Vector3;
}

/** A copy of what a navigation knows of its ground. It does not follow later edits. */
export interface GroundSurvey {
  /** The side of a cell, in metres. */
  readonly cellSize: number;
  /** Of all the ground, in square metres. */
  readonly area: number;
  /** The largest patch. */
  readonly main: GroundPatch;
  /** The patches that cannot be reached from the largest, the larger first. */
  readonly islands: readonly GroundPatch[];
  /** The patches that can be reached from the largest but have no way back, the larger first. */
  readonly noWayBack: readonly GroundPatch[];
  /** By the name of the move. A move that has no link here has an empty list. */
  readonly links: Readonly<Record<string, readonly GroundLink[]>>;
  readonly cells: readonly GroundCell[];
  readonly floors: readonly GroundFloor[];
  /** The floors that any series of moves leads to from this one, itself included. */
  reachableFrom(floor: GroundFloor): GroundFloor[];
}

export interface SurveyOptions {
  /** The agent type whose ground it is. By default, that of the bake's `profile`. */
  type?: string;
}

interface GrowingFloor extends GroundFloor {
  readonly cells: GroundCell[];
  readonly leadsTo: GroundFloor[];
}

/** Measures a navigation's ground, and finds the parts of it that are cut off or are traps. Every door counts as open. */
export function surveyGround(navigation: Navigation, { type }: SurveyOptions = {}): GroundSurvey {
  const { graph, islands, bake } = navigation.navigatorOf(type);
  const { regionOf, sizes, largest } = findRegions(islands);
  if (largest === NONE) throw new Error('There is no ground to survey.');
  const reachable = islands.reachableFrom(regionOf.indexOf(largest));
  const kindOf = (place: number): GroundKind => {
    if (regionOf[place] === largest) return 'main';
    return reachable[islands.islandOf[place]] ? 'no-way-back' : 'island';
  };

  const floors: GrowingFloor[] = [];
  const floorsByRegion = sizes.map((): GroundFloor[] => []);
  const cells: GroundCell[] = [];
  islands.islandOf.forEach((island, place) => {
    if (island === NONE) return;
    if (!floors[island]) {
      floors[island] = { kind: kindOf(place), cells: [], leadsTo: [] };
      floorsByRegion[regionOf[place]].push(floors[island]);
    }
    for (let index = 0; index < cellsOf(graph, place); index++) {
      const centre = toVector3(centreOfCell(graph, place, index));
      const point = graph.isWide(place) ? centre : toVector3(graph.pointOf(place));
      const cell = { point, centre, floor: floors[island] };
      cells.push(cell);
      floors[island].cells.push(cell);
    }
  });
  for (const [island, exits] of islands.connections().leadsTo.entries()) {
    floors[island].leadsTo.push(...exits.map((next) => floors[next]));
  }

  const { cellSize } = graph.layout;
  const patches = floorsByRegion.map((members) => patchOf(members, cellSize));
  const patchesOf = (kind: GroundKind): GroundPatch[] =>
    patches.filter((patch) => patch.floors[0].kind === kind).sort((a, b) => b.area - a.area);
  return {
    cellSize,
    area: cells.length * cellSize ** 2,
    main: patches[largest],
    islands: patchesOf('island'),
    noWayBack: patchesOf('no-way-back'),
    links: linksByMove(bake),
    cells,
    floors,
    reachableFrom(start: GroundFloor): GroundFloor[] {
      const reached = new Set([start]);
      for (const floor of reached) for (const next of floor.leadsTo) reached.add(next);
      return floors.filter((floor) => reached.has(floor));
    },
  };
}

function patchOf(floors: GroundFloor[], cellSize: number): GroundPatch {
  const points = floors.flatMap(({ cells }) => cells.map(({ point }) => point));
  const mean = points.reduce((sum, point) => sum.addInPlace(point), Vector3.Zero()).scaleInPlace(1 / points.length);
  const middle = points.reduce((best, point) => (distance(point, mean) < distance(best, mean) ? point : best));
  return { area: points.length * cellSize ** 2, position: middle, floors };
}

function linksByMove({ graph, moves }: Bake): Record<string, GroundLink[]> {
  const names = [...moves.filter(({ baked }) => baked).map(({ name }) => name), ...graph.moveNames];
  const byMove = Object.fromEntries(names.map((name): [string, GroundLink[]] => [name, []]));
  const { from, to, move } = graph.links;
  for (let link = 0; link < graph.linkCount; link++) {
    if (from[link] === NONE) continue;
    const ends = { from: toVector3(graph.pointOf(from[link])), to: toVector3(graph.pointOf(to[link])) };
    byMove[graph.moveNames[move[link]]].push(ends);
  }
  return byMove;
}
