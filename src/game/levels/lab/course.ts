import { type Bounds, vec3 } from 'hotfoot/math';
import type { Piece } from '../../layout/layout.ts';
import { arch, crate, ground, masonry, palm, pot, stairs, torch, tunnel, wall } from '../../layout/pieces.ts';
import { PAVING, RUBBLE, SAND } from '../../layout/surfaces.ts';
import { COLUMNS, covers, middleOfTile, type Rectangle, ROWS, rectanglesOf, Tile } from './tiles.ts';

/** Just beyond the default jump and reach, so that more of either changes the route. */
export const WALL_HEIGHT = 2.8;
const PIT_DEPTH = 3;
const LEDGE_HEIGHT = 2;
const KERB_HEIGHT = 0.6;
const EAST = COLUMNS / 2;
const SOUTH = ROWS / 2;

export const LAB_BOUNDS: Bounds = {
  min: vec3(-EAST, -PIT_DEPTH - 0.5, -SOUTH),
  max: vec3(EAST, WALL_HEIGHT + 0.5, SOUTH),
};

/** A bake takes in the whole cell at its far bounds, which would make a path of the kerb. */
export const BAKED_BOUNDS: Bounds = { ...LAB_BOUNDS, max: vec3(EAST - 0.1, LAB_BOUNDS.max.y, SOUTH - 0.1) };

const PIT: Rectangle = { x: [-2, 1], z: [-SOUTH, 7] };

/**
 * The gap, the tunnel and the ledge, from west to east. Each has a way round on foot, for the waypoint table. Saved
 * links hold only what is painted around these, so moving them needs a new version of the link.
 */
const OBSTACLES: Piece[] = [
  masonry([5, 7], [-SOUTH, -9], WALL_HEIGHT),
  arch([5, 7], [-9, -6], WALL_HEIGHT, 'east'),
  masonry([5, 7], [-6, 0], WALL_HEIGHT),
  tunnel([5, 7], [0, 4], WALL_HEIGHT, 'east'),
  masonry([5, 7], [4, SOUTH], WALL_HEIGHT),
  masonry([11, EAST], [-2, SOUTH], LEDGE_HEIGHT),
  stairs([12, EAST], [-6, -2], LEDGE_HEIGHT, 'south'),
];

const PIT_LINING: Piece[] = [
  ground(PIT.x, PIT.z, SAND, -PIT_DEPTH),
  masonry([PIT.x[0] - 1, PIT.x[0]], PIT.z, [-PIT_DEPTH, -1]),
  masonry([PIT.x[1], PIT.x[1] + 1], PIT.z, [-PIT_DEPTH, -1]),
  masonry(PIT.x, [PIT.z[0] - 1, PIT.z[0]], [-PIT_DEPTH, 0]),
  masonry(PIT.x, [PIT.z[1], PIT.z[1] + 1], [-PIT_DEPTH, -1]),
];

/** Outside the bounds. */
const SURROUNDINGS: Piece[] = [
  masonry([-EAST - 1, EAST + 1], [-SOUTH - 1, -SOUTH], [-1, KERB_HEIGHT]),
  masonry([-EAST - 1, EAST + 1], [SOUTH, SOUTH + 1], [-1, KERB_HEIGHT]),
  masonry([-EAST - 1, -EAST], [-SOUTH, SOUTH], [-1, KERB_HEIGHT]),
  masonry([EAST, EAST + 1], [-SOUTH, SOUTH], [-1, KERB_HEIGHT]),
  ...[-1, 1].flatMap((x) => [-1, 1].map((z) => torch(vec3(x * (EAST + 0.6), KERB_HEIGHT, z * (SOUTH + 0.6))))),
  palm(vec3(-11, 0, -13), 7),
  palm(vec3(-8, 0, -14), 5.5),
  palm(vec3(10, 0, -13), 6.5),
  palm(vec3(19, 0, -6), 6),
  crate(vec3(2, 0, -12)),
  pot(vec3(3.4, 0, -11.8), 1.1),
  pot(vec3(-4, 0, -11.7)),
];

export function isPaintable(tile: number): boolean {
  return ![PIT, ...OBSTACLES].some((rectangle) => covers(rectangle, middleOfTile(tile)));
}

/** The whole course, with a map painted on it. */
export function piecesOf(map: string): Piece[] {
  const isPainted = (tile: number, kind: Tile): boolean => map[tile] === kind && isPaintable(tile);
  const isPaved = (tile: number): boolean => !isPainted(tile, Tile.Rough) && !covers(PIT, middleOfTile(tile));
  return [
    ...rectanglesOf(isPaved).map(({ x, z }) => ground(x, z, PAVING)),
    ...rectanglesOf((tile) => isPainted(tile, Tile.Rough)).map(({ x, z }) => ground(x, z, RUBBLE)),
    ...rectanglesOf((tile) => isPainted(tile, Tile.Wall)).map(({ x, z }) => wall(x, z, WALL_HEIGHT)),
    ...OBSTACLES,
    ...PIT_LINING,
    ...SURROUNDINGS,
  ];
}
