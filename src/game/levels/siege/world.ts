import { VoxelMap } from 'hotfoot';
import { vec3 } from 'hotfoot/math';
import { middle } from '../../layout/frame.ts';
import type { Range } from '../../layout/layout.ts';
import { BOUNDS, DOOR, FORT, GARDEN, PROPS, WALL_HEIGHT, WALL_THICKNESS } from './ground-plan.ts';
import { MATERIALS, type Material } from './materials.ts';

/** Sets blocks by their places in the world. A range includes both its ends. */
type Fill = (x: Range | number, y: Range | number, z: Range | number, material: Material | 'air') => void;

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
export function buildWorld(): VoxelMap<Material> {
  const { min, max } = BOUNDS;
  const size = vec3(max.x - min.x, max.y - min.y, max.z - min.z);
  const map = new VoxelMap(size, MATERIALS);
  const fill: Fill = (x, y, z, material) => {
    const [xs, ys, zs] = [x, y, z].map((span) => (typeof span === 'number' ? [span, span] : span));
    const [first, last] = [0, 1].map((end) => vec3(xs[end] - min.x, ys[end] - min.y, zs[end] - min.z));
    map.fill(first, last, material);
  };
  for (let z = min.z; z < max.z; z++) {
    for (let x = min.x; x < max.x; x++) layGround(fill, x, z);
  }
  buildFort(fill);
  furnishCourtyard(fill);
  carveCave(fill);
  for (const { x, z } of PROPS) fill(middle(x), [min.y, -1], middle(z), 'hardpan');
  return map;
}

function layGround(fill: Fill, x: number, z: number): void {
  const { min, max } = BOUNDS;
  const top = Math.max(...HILLS.map((hill) => heightOf(hill, x, z))) - 1;
  // A rim keeps a pit from opening on to the void.
  const isRim = Math.min(x - min.x, z - min.z, max.x - 1 - x, max.z - 1 - z) === 0;
  fill(x, min.y, z, 'bedrock');
  fill(x, [min.y + 1, top - 1], z, isRim ? 'bedrock' : 'earth');
  fill(x, top, z, isRim ? 'hardpan' : 'sand');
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
  fill(FORT, [-2, WALL_HEIGHT - 1], FORT, 'stone');
  fill(courtyard, [0, WALL_HEIGHT - 1], courtyard, 'air');
  fill(courtyard, -2, courtyard, 'earth');

  for (let along = low + TOWER_SIDE + 1; along < high - TOWER_SIDE; along += 3) {
    for (const edge of FORT) {
      fill([along, along + 1], WALL_HEIGHT, edge, 'stone');
      fill(edge, WALL_HEIGHT, [along, along + 1], 'stone');
    }
  }

  const towers: Range[] = [
    [low - 1, low + TOWER_SIDE - 2],
    [high - TOWER_SIDE + 2, high + 1],
  ];
  for (const x of towers) {
    for (const z of towers) {
      fill(x, [-2, TOWER_HEIGHT - 1], z, 'stone');
      for (const cornerX of x) for (const cornerZ of z) fill(cornerX, TOWER_HEIGHT, cornerZ, 'stone');
    }
  }

  fill(DOOR, [0, DOOR_HEIGHT - 1], [high - WALL_THICKNESS + 1, high], 'wood');
  fill([DOOR[0] - 1, DOOR[1] + 1], -1, [high + 1, high + 5], 'stone');
}

function furnishCourtyard(fill: Fill): void {
  fill([-9, 8], -1, [-9, 8], 'sand');
  fill(DOOR, -1, [-9, 8], 'stone');
  fill(GARDEN, -1, GARDEN, 'earth');
  // Two climbs lead up to the east and the west wall.
  fill([9, 10], [0, 1], [-2, 1], 'stone');
  fill([-11, -10], [0, 1], [2, 5], 'stone');
  // A wooden shelter.
  fill([3, 7], 3, [-8, -4], 'wood');
  for (const x of [3, 7]) for (const z of [-8, -4]) fill(x, [0, 2], z, 'wood');
}

function carveCave(fill: Fill): void {
  fill([-34, -26], [0, 3], [-31, -25], 'air');
  fill([-33, -27], 4, [-30, -26], 'air');
  fill([-26, -12], [0, 2], [-29, -27], 'air');
  // A passage goes down in steps, and on under the wall to the garden.
  const depth = 5;
  for (let step = 1; step <= depth; step++)
    fill([-27, -26], [-step, 3 - step], [-27 + 2 * step, -26 + 2 * step], 'air');
  fill([-27, -7], [-depth, -depth + 1], [-17, -16], 'air');
  fill([-8, -7], [-depth, -depth + 1], [-16, GARDEN[0] - 1], 'air');
  fill([-8, -7], -depth + 2, GARDEN[0] - 1, 'air');
  fill(GARDEN, [-depth + 1, -2], GARDEN, 'air');
}
