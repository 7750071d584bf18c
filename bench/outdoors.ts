import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import type { GroundMesh } from '@babylonjs/core/Meshes/groundMesh.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { PhysicsShapeGroundMesh } from '@babylonjs/core/Physics/v2/physicsShape.js';
import { Navigation, type Profile } from 'hotfoot';
import { distance, type Vec3, vec3 } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { exportNavMesh, NavMeshQuery } from 'recast-navigation';
import { bakeTilesWithRecast, type Triangles } from './levels/peer-meshes.ts';
import { checkAnswer, formatBytes, formatTime, liveBytes, median, spreadOf, timeAsyncMs, timeMs } from './measure.ts';
import type { Benchmark, Row } from './row.ts';

interface Terrain {
  readonly side: number;
  readonly subdivisions: number;
  heightAt(x: number, z: number): number;
  /** The metres across each of Recast's cells. */
  readonly peerCellSize: number;
}

type Collider = 'box' | 'mesh' | 'height field';

interface Cost {
  readonly bakeMs: number;
  readonly savedBytes: number;
  readonly routeMs: number;
}

interface OurCost extends Cost {
  readonly liveBytes: number;
  readonly profile: Profile;
  readonly triangles: Triangles;
}

/** Recast's usual cells would number 16 million here, so it gets coarser ones. */
const PLANE: Terrain = { side: 600, subdivisions: 1, heightAt: () => 0, peerCellSize: 0.3 };
const HILLS: Terrain = {
  side: 100,
  subdivisions: 100,
  // Babylon puts the lowest point of a height field at zero, so that is where the valleys end.
  heightAt: (x, z) => Math.max(0, 3 + 3 * Math.sin(x / 9) * Math.cos(z / 11) + 0.5 * Math.sin(x / 3 + z / 4)),
  peerCellSize: 0.15,
};
const ROUNDS = 3;
const ROUTES = 5;
/** A route's ends lie this many metres inside opposite corners. */
const INSET = 5;
const ARRIVAL = 0.5;

export const measure: Benchmark = async () => {
  // The hills come first, and their first round warms everything up.
  const hills = await compare(HILLS, ['mesh', 'height field'], 1);
  const plane = await compare(PLANE, ['box'], 0);
  return { hills, plane: { ...plane, ratio: plane.hotfootMs, spread: spreadOf(plane.times) } };
};

/** The row is that of the first collider. */
async function compare(terrain: Terrain, colliders: Collider[], warmUps: number): Promise<Row & { times: number[] }> {
  const rounds: Array<{ ours: OurCost[]; theirs: Cost }> = [];
  for (let round = -warmUps; round < ROUNDS; round++) {
    const ours: OurCost[] = [];
    for (const collider of colliders) ours.push(await costOfOurs(terrain, collider));
    const theirs = await costOfRecast(terrain, ours[0]);
    if (round >= 0) rounds.push({ ours, theirs });
  }
  const notes = colliders.map((collider, index) => {
    const costs = rounds.map(({ ours }) => ours[index]);
    return `As a ${collider}: ${describe(costs)}; it keeps ${formatBytes(median(costs.map((cost) => cost.liveBytes)))}.`;
  });
  notes.push(
    `Recast, in tiles, on cells of ${terrain.peerCellSize} m: ${describe(rounds.map(({ theirs }) => theirs))}.`,
  );
  const times = rounds.map(({ ours }) => ours[0].bakeMs);
  const hotfootMs = median(times);
  const peerMs = median(rounds.map(({ theirs }) => theirs.bakeMs));
  const spread = spreadOf(rounds.map(({ ours, theirs }) => ours[0].bakeMs / theirs.bakeMs));
  return { ratio: hotfootMs / peerMs, spread, hotfootMs, peerMs, peer: 'recast-navigation', notes, times };
}

function describe(costs: readonly Cost[]): string {
  const typical = (figure: keyof Cost): number => median(costs.map((cost) => cost[figure]));
  return (
    `the bake takes ${formatTime(typical('bakeMs'))}, saves as ${formatBytes(typical('savedBytes'))}, ` +
    `and a route across takes ${formatTime(typical('routeMs'))}`
  );
}

async function costOfOurs(terrain: Terrain, collider: Collider): Promise<OurCost> {
  const scene = await createHeadlessScene();
  const { side, subdivisions, heightAt } = terrain;
  const ground = CreateGround('ground', { width: side, height: side, subdivisions, updatable: true }, scene);
  const positions = Float32Array.from(ground.getVerticesData('position') ?? []);
  for (let at = 0; at < positions.length; at += 3) positions[at + 1] = heightAt(positions[at], positions[at + 2]);
  ground.updateVerticesData('position', positions, true);
  // Babylon's corners run the other way round from Recast's.
  const triangles = { positions, indices: Uint32Array.from(ground.getIndices() ?? []).reverse() };

  const before = await liveBytes();
  const start = performance.now();
  addCollider(ground, collider);
  const navigation = await Navigation.bake(scene, { autoUpdate: false });
  const bakeMs = performance.now() - start;
  const [from, to] = endsOf(terrain);
  const route = async (): Promise<void> => {
    const { status, points } = await navigation.findPath(from, to);
    checkAnswer(status === 'found' && distance(points[points.length - 1], to) < ARRIVAL, 'no route across');
  };
  const routeTimes: number[] = [];
  for (let index = 0; index < ROUTES; index++) routeTimes.push(await timeAsyncMs(route));
  const kept = (await liveBytes()) - before;
  const savedBytes = (await navigation.save()).length;
  const { profile } = navigation;
  scene.getEngine().dispose();
  return { bakeMs, savedBytes, routeMs: median(routeTimes), liveBytes: kept, profile, triangles };
}

function addCollider(ground: GroundMesh, collider: Collider): PhysicsAggregate {
  const scene = ground.getScene();
  if (collider === 'height field')
    return new PhysicsAggregate(ground, new PhysicsShapeGroundMesh(ground, scene), { mass: 0 }, scene);
  return new PhysicsAggregate(
    ground,
    collider === 'box' ? PhysicsShapeType.BOX : PhysicsShapeType.MESH,
    { mass: 0 },
    scene,
  );
}

async function costOfRecast(terrain: Terrain, { triangles, profile }: OurCost): Promise<Cost> {
  const start = performance.now();
  const navMesh = await bakeTilesWithRecast(triangles, profile, terrain.peerCellSize);
  const bakeMs = performance.now() - start;
  const query = new NavMeshQuery(navMesh);
  const [from, to] = endsOf(terrain);
  const route = (): void => {
    const { path } = query.computePath(from, to);
    checkAnswer(path.length > 0 && distance(path[path.length - 1], to) < ARRIVAL, 'Recast found no route across');
  };
  const routeMs = median(Array.from({ length: ROUTES }, () => timeMs(route)));
  const savedBytes = exportNavMesh(navMesh).length;
  query.destroy();
  navMesh.destroy();
  return { bakeMs, savedBytes, routeMs };
}

function endsOf({ side, heightAt }: Terrain): Vec3[] {
  return [INSET - side / 2, side / 2 - INSET].map((along) => vec3(along, heightAt(along, along), along));
}
