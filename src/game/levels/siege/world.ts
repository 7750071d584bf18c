import { vec3 } from 'hotfoot/math';
import type { Task } from '../../../core/task.ts';
import { AIR } from '../../../core/world/blocks/material.ts';
import { VoxelVolume } from '../../../core/world/blocks/volume.ts';
import { middle } from '../../layout/frame.ts';
import type { Range } from '../../layout/layout.ts';
import { BOUNDS, DOOR, FORT, GARDEN, PROPS, WALL_HEIGHT, WALL_THICKNESS } from './ground-plan.ts';
import { BEDROCK, EARTH, HARDPAN, MATERIALS, SAND, STONE, WOOD } from './materials.ts';

/** Sets blocks by their places in the world. A range includes both its ends. */
type Fill = (x: Range | number, y: Range | number, z: Range | number, material: number) => void;

/** A rounded hill. Its terraces rise by `terrace` blocks each. */
interface Hill {
  x: number;
  z: number;
  radius: number;
  height: number;
  terrace: number;
}

const HILLS: readonly Hill[] = [
  { x: -30, z: -28, radius: 16, height: 12, terrace: 3 },
  { x: 33, z: 13, radius: 11, height: 6, terrace: 2 },
  { x: 9, z: -32, radius: 9, height: 4, terrace: 2 },
  { x: -30, z: -9, radius: 7, height: 4, terrace: 2 },
  { x: -27, z: 28, radius: 11, height: 4, terrace: 2 },
  { x: 31, z: -30, radius: 10, height: 9, terrace: 3 },
  { x: 10, z: 31, radius: 6, height: 2, terrace: 1 },
];

const TOWER_SIDE = 4;
const TOWER_HEIGHT = 6;
const DOOR_HEIGHT = 3;

/** The desert, the cave and the fort, as a round begins. */
export function* buildWorld(): Task<VoxelVolume> {
  const { min, max } = BOUNDS;
  const size = vec3(max.x - min.x, max.y - min.y, max.z - min.z);
  const volume = new VoxelVolume({ size, materials: MATERIALS, origin: min });
  const fill: Fill = (x, y, z, material) => {
    const [xs, ys, zs] = [x, y, z].map((span) => (typeof span === 'number' ? [span, span] : span));
    volume.fill(volume.blockAt(vec3(xs[0], ys[0], zs[0])), volume.blockAt(vec3(xs[1], ys[1], zs[1])), material);
  };
  for (let z = min.z; z < max.z; z++) {
    for (let x = min.x; x < max.x; x++) layGround(fill, x, z);
    yield (z - min.z) / size.z;
  }
  buildFort(fill);
  furnishCourtyard(fill);
  carveCave(fill);
  for (const { x, z } of PROPS) fill(middle(x), [min.y, -1], middle(z), HARDPAN);
  volume.compact();
  return volume;
}

function layGround(fill: Fill, x: number, z: number): void {
  const { min, max } = BOUNDS;
  const top = Math.max(...HILLS.map((hill) => heightOf(hill, x, z))) - 1;
  // A rim keeps a pit from opening on to the void.
  const isRim = Math.min(x - min.x, z - min.z, max.x - 1 - x, max.z - 1 - z) === 0;
  fill(x, min.y, z, BEDROCK);
  fill(x, [min.y + 1, top - 1], z, isRim ? BEDROCK : EARTH);
  fill(x, top, z, isRim ? HARDPAN : SAND);
}

function heightOf(hill: Hill, x: number, z: number): number {
  const angle = Math.atan2(z - hill.z, x - hill.x);
  const lobes = 1 + 0.12 * Math.sin(3 * angle + hill.x) + 0.06 * Math.sin(5 * angle + hill.z);
  const inside = 1 - Math.hypot(x - hill.x, z - hill.z) / (hill.radius * lobes);
  const rise = Math.min(hill.height, 1.5 * inside * hill.height);
  return Math.max(0, Math.ceil(rise / hill.terrace) * hill.terrace);
}

function buildFort(fill: Fill): void {
  const [low, high] = FORT;
  const courtyard: Range = [low + WALL_THICKNESS, high - WALL_THICKNESS];
  fill(FORT, [-2, WALL_HEIGHT - 1], FORT, STONE);
  fill(courtyard, [0, WALL_HEIGHT - 1], courtyard, AIR);
  fill(courtyard, -2, courtyard, EARTH);

  for (let along = low + TOWER_SIDE + 1; along < high - TOWER_SIDE; along += 3) {
    for (const edge of FORT) {
      fill([along, along + 1], WALL_HEIGHT, edge, STONE);
      fill(edge, WALL_HEIGHT, [along, along + 1], STONE);
    }
  }

  const towers: Range[] = [
    [low - 1, low + TOWER_SIDE - 2],
    [high - TOWER_SIDE + 2, high + 1],
  ];
  for (const x of towers) {
    for (const z of towers) {
      fill(x, [-2, TOWER_HEIGHT - 1], z, STONE);
      for (const cornerX of x) for (const cornerZ of z) fill(cornerX, TOWER_HEIGHT, cornerZ, STONE);
    }
  }

  fill(DOOR, [0, DOOR_HEIGHT - 1], [high - WALL_THICKNESS + 1, high], WOOD);
  fill([DOOR[0] - 1, DOOR[1] + 1], -1, [high + 1, high + 5], STONE);
}

function furnishCourtyard(fill: Fill): void {
  fill([-9, 8], -1, [-9, 8], SAND);
  fill(DOOR, -1, [-9, 8], STONE);
  fill(GARDEN, -1, GARDEN, EARTH);
  // Two climbs lead up to the east and the west wall.
  fill([9, 10], [0, 1], [-2, 1], STONE);
  fill([-11, -10], [0, 1], [2, 5], STONE);
  // A wooden shelter.
  fill([3, 7], 3, [-8, -4], WOOD);
  for (const x of [3, 7]) for (const z of [-8, -4]) fill(x, [0, 2], z, WOOD);
}

function carveCave(fill: Fill): void {
  fill([-34, -26], [0, 3], [-31, -25], AIR);
  fill([-33, -27], 4, [-30, -26], AIR);
  fill([-26, -12], [0, 2], [-29, -27], AIR);
  // A passage goes down in steps, and on under the wall to the garden.
  const depth = 5;
  for (let step = 1; step <= depth; step++) fill([-27, -26], [-step, 3 - step], [-27 + 2 * step, -26 + 2 * step], AIR);
  fill([-27, -7], [-depth, -depth + 1], [-17, -16], AIR);
  fill([-8, -7], [-depth, -depth + 1], [-16, GARDEN[0] - 1], AIR);
  fill([-8, -7], -depth + 2, GARDEN[0] - 1, AIR);
  fill(GARDEN, [-depth + 1, -2], GARDEN, AIR);
}
