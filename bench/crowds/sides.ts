import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation, Profile } from 'hotfoot';
import { clone, copy, distance, seededRandom, TICK, type Vec3 } from 'hotfoot/math';
import { type CrowdAgent, type NavMesh, NavMeshQuery, Crowd as RecastCrowd } from 'recast-navigation';
import { benchLevels, openNavigation } from '../levels/bench-level.ts';
import { bakeWithRecast, trianglesOf } from '../levels/peer-meshes.ts';
import { pointsOnSharedGround } from '../levels/shared-ground.ts';
import { mean, median } from '../measure.ts';
import { AGENTS, type HotfootSide, type Side } from './race.ts';

/** A level as both libraries have baked it. */
export interface Arena {
  readonly name: string;
  readonly navigation: Navigation;
  readonly navMesh: NavMesh;
  readonly query: NavMeshQuery;
  /** Twice as many as there are agents, on ground that both find connected. */
  readonly points: Vec3[];
  dispose(): void;
}

export async function openArena(dataFolder: string | undefined): Promise<Arena> {
  const [, file] = await benchLevels(dataFolder);
  const navigation = await openNavigation(file);
  const navMesh = await bakeWithRecast(trianglesOf(file), navigation.profile);
  const query = new NavMeshQuery(navMesh);
  const points = pointsOnSharedGround(navigation, query, seededRandom(1), 2 * AGENTS);
  const dispose = (): void => {
    query.destroy();
    navMesh.destroy();
    navigation.scene.getEngine().dispose();
  };
  return { name: file.name, navigation, navMesh, query, points, dispose };
}

export function nodeAt({ scene }: Navigation, { x, y, z }: Vec3): TransformNode {
  const node = new TransformNode('agent', scene);
  node.position.set(x, y, z);
  return node;
}

/** `track` is where the target is on each tick. */
export function hotfootChase(navigation: Navigation, starts: Vec3[], track: Vec3[]): HotfootSide {
  const goal = clone(starts[0]);
  const crowd = navigation.addCrowd(goal);
  const agents = starts.map((start) => crowd.addAgent(nodeAt(navigation, start)));
  return {
    agents,
    tick(tick: number): void {
      copy(goal, track[tick]);
      navigation.update(TICK);
    },
    positions: () => agents.map(({ body }) => body.position),
    dispose(): void {
      crowd.dispose();
      for (const { node } of agents) node.dispose();
    },
  };
}

/** `retarget` gives the agents their targets, before each tick. */
export function recastSide(
  navMesh: NavMesh,
  starts: Vec3[],
  { radius, height, runSpeed, acceleration }: Profile,
  retarget: (agents: CrowdAgent[], tick: number) => void,
): Side {
  const crowd = new RecastCrowd(navMesh, { maxAgents: starts.length, maxAgentRadius: radius });
  const agents = starts.map((start) =>
    crowd.addAgent(start, { radius, height, maxSpeed: runSpeed, maxAcceleration: acceleration }),
  );
  return {
    tick(tick: number): void {
      retarget(agents, tick);
      crowd.update(TICK);
    },
    positions: () => agents.map((agent) => clone(agent.position())),
    dispose: () => crowd.destroy(),
  };
}

export function meanGap(positions: Vec3[], target: Vec3): number {
  return mean(positions.map((position) => distance(position, target)));
}

/** The median distance from an agent to the one nearest it. */
export function spacingOf(positions: Vec3[]): number {
  const nearestTo = (position: Vec3): number =>
    Math.min(...positions.map((other) => (other === position ? Infinity : distance(position, other))));
  return median(positions.map(nearestTo));
}
