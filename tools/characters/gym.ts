// A level with one lane for each move. Every lane runs along +X, and its obstacle begins at x = 0.
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Navigation, type NavigationPlayer } from 'hotfoot';
import { TICK } from 'hotfoot/math';
import { vault, wallRun } from 'hotfoot/moves';

type Range = readonly [number, number];

export const LANES = ['flat', 'slope', 'stairs', 'ledge', 'low ledge', 'ladder', 'tunnel', 'rail', 'wall'] as const;
export type Lane = (typeof LANES)[number];

export const LEDGE_HEIGHTS = { ledge: 2.3, 'low ledge': 1.5 };
export const LADDER = { face: -0.1, height: 5 };
const LANE_SPACING = 6;
const LANE_WIDTH: Range = [-1.5, 1.5];
const SLOPE = { radians: (25 * Math.PI) / 180, length: 14, thickness: 0.4 };
const STAIRS = { count: 30, rise: 0.17, tread: 0.3 };

export interface Gym {
  readonly scene: Scene;
  readonly navigation: Navigation;
  readonly solids: Record<Lane, Mesh[]>;
}

/** One run down a lane. */
export interface Exercise {
  readonly lane: Lane;
  readonly from: number;
  readonly to: number;
  /** The share of the run speed. */
  readonly pace?: number;
  /** The key that is held between two values of x. */
  readonly holds?: readonly ['jump' | 'slide', number, number];
}

export function pointIn(lane: Lane, x: number, y: number = 0): Vector3 {
  return new Vector3(x, y, LANES.indexOf(lane) * LANE_SPACING);
}

export async function createGym(scene: Scene): Promise<Gym> {
  const solids = Object.fromEntries(LANES.map((lane): [Lane, Mesh[]] => [lane, []])) as Gym['solids'];
  const box = (lane: Lane, x: Range, y: Range, z: Range = LANE_WIDTH): Mesh => {
    const mesh = CreateBox(lane, { width: x[1] - x[0], height: y[1] - y[0], depth: z[1] - z[0] }, scene);
    mesh.position = pointIn(lane, 0).addInPlaceFromFloats((x[0] + x[1]) / 2, (y[0] + y[1]) / 2, (z[0] + z[1]) / 2);
    solids[lane].push(mesh);
    return mesh;
  };
  for (const lane of LANES) box(lane, [-6, lane === 'wall' ? 0 : 20], [-0.3, 0]);
  const ramp = box('slope', [0, SLOPE.length], [-SLOPE.thickness, 0]);
  ramp.rotateAround(pointIn('slope', 0), Vector3.Forward(), SLOPE.radians);
  for (let stair = 0; stair < STAIRS.count; stair++) {
    box('stairs', [stair * STAIRS.tread, (stair + 1) * STAIRS.tread], [0, (stair + 1) * STAIRS.rise]);
  }
  for (const lane of ['ledge', 'low ledge'] as const) box(lane, [0, 5], [0, LEDGE_HEIGHTS[lane]]);
  box('ladder', [0, 5], [0, LADDER.height]);
  const ladder = box('ladder', [LADDER.face, 0], [0, LADDER.height], [-0.35, 0.35]);
  box('tunnel', [0, 2], [0.85, 3], [-0.6, 0.6]);
  box('rail', [0, 0.3], [0, 1]);
  box('wall', [-1, 8], [-2, 4], [-1.2, -0.7]);
  box('wall', [7, 20], [-0.3, 0]);
  for (const mesh of Object.values(solids).flat()) new PhysicsAggregate(mesh, PhysicsShapeType.BOX, { mass: 0 }, scene);

  const navigation = await Navigation.bake(scene, {
    autoUpdate: false,
    worker: false,
    moves: [vault, wallRun],
    surfaceOf: (body) => ({ name: body.transformNode === ladder ? 'ladder' : 'paving' }),
  });
  return { scene, navigation, solids };
}

/** The height of the highest solid at a point, and how far its normal rises. */
export function groundAt({ navigation }: Gym, { x, z }: Vector3): { height: number; level: number } {
  const hit = navigation.probe.ray(new Vector3(x, 20, z), new Vector3(x, -1, z));
  return { height: hit?.point.y ?? Number.NEGATIVE_INFINITY, level: hit?.normal.y ?? 1 };
}

const SETTLE_TICKS = 40;
const LONGEST_SECONDS = 15;

/** Stands the player still at a place, facing along `heading`. */
export function standAt(gym: Gym, player: NavigationPlayer, lane: Lane, x: number, heading: number): void {
  Object.assign(player.input, { jump: false, slide: false }).move.setAll(0);
  player.teleport(pointIn(lane, x, groundAt(gym, pointIn(lane, x)).height));
  player.heading = heading;
  for (let tick = 0; tick < SETTLE_TICKS; tick++) gym.navigation.update(TICK);
}

/** Yields after each tick. */
export function* perform(gym: Gym, player: NavigationPlayer, exercise: Exercise): Generator<void> {
  const { lane, from, to, pace = 1, holds } = exercise;
  const way = Math.sign(to - from);
  standAt(gym, player, lane, from, (way * Math.PI) / 2);
  player.input.move.set(way * pace, 0, 0);
  const { position } = player.body;
  for (let tick = 0; (to - position.x) * way > 0; tick++) {
    if (tick * TICK > LONGEST_SECONDS) throw new Error(`The player did not get to the end of the lane "${lane}".`);
    if (holds) player.input[holds[0]] = position.x > holds[1] && position.x < holds[2];
    gym.navigation.update(TICK);
    yield;
  }
}

export const EXERCISES = {
  walk: { lane: 'flat', from: -4, to: 2, pace: 0.2 },
  jog: { lane: 'flat', from: -4, to: 6, pace: 0.5 },
  run: { lane: 'flat', from: -4, to: 16 },
  'run uphill': { lane: 'slope', from: 0.5, to: 12 },
  'run downhill': { lane: 'slope', from: 12, to: 0.5 },
  'walk uphill': { lane: 'slope', from: 0.5, to: 5, pace: 0.2 },
  'run upstairs': { lane: 'stairs', from: -2, to: 8.5 },
  'run downstairs': { lane: 'stairs', from: 8.5, to: 0 },
  'walk upstairs': { lane: 'stairs', from: -1, to: 4, pace: 0.2 },
  'walk downstairs': { lane: 'stairs', from: 4, to: -1, pace: 0.2 },
  jump: { lane: 'flat', from: -4, to: 6, holds: ['jump', 0, 3] },
  climb: { lane: 'ledge', from: -4, to: 1.5, holds: ['jump', -0.7, 0] },
  'low climb': { lane: 'low ledge', from: -4, to: 1.5, holds: ['jump', -0.7, 0] },
  ladder: { lane: 'ladder', from: -3, to: 1.5 },
  slide: { lane: 'tunnel', from: -5, to: 5, holds: ['slide', -1.3, 1] },
  vault: { lane: 'rail', from: -5, to: 3, holds: ['jump', -1.15, 0] },
  'wall run': { lane: 'wall', from: -5, to: 9, holds: ['jump', -0.4, 1] },
} satisfies Record<string, Exercise>;
