import { distance, type Vec3, vec3 } from 'hotfoot/math';
import createGraph, { type Graph, type Link, type Node } from 'ngraph.graph';
import { aStar, nba } from 'ngraph.path';
import pathfinding from 'pathfinding';
import { ALL_STEPS, cuttingCorners, STEP_X, STEP_Y, STEP_Z } from '../../src/core/search/voxels/steps.ts';
import type { VoxelVolume } from '../../src/core/world/blocks/volume.ts';
import type { Trip } from './maps.ts';

export interface Solver {
  name: string;
  /** Does what is not to be timed, and returns the search, which gives its path. */
  ready(trip: Trip): () => Vec3[];
}

type Visitor = (node: Node<Vec3>, link: Link<unknown>) => unknown;

export function lengthOf(path: readonly Vec3[]): number {
  return path.slice(1).reduce((length, point, index) => length + distance(path[index], point), 0);
}

export function pathfindingSolvers(volume: VoxelVolume): Solver[] {
  const { Grid, AStarFinder, JumpPointFinder, DiagonalMovement, Heuristic } = pathfinding;
  const rows = Array.from({ length: volume.size.z }, (_, z) =>
    Array.from({ length: volume.size.x }, (_, x) => +volume.isSolid(x, 0, z)),
  );
  const grid = new Grid(rows);
  return Object.entries({ 'A*': AStarFinder, JPS: JumpPointFinder }).map(([name, Finder]) => {
    const finder = new Finder({ diagonalMovement: DiagonalMovement.OnlyWhenNoObstacles, heuristic: Heuristic.octile });
    return {
      name: `pathfinding ${name}`,
      ready({ from, to }: Trip): () => Vec3[] {
        // A search spoils its grid.
        const fresh = grid.clone();
        return (): Vec3[] => finder.findPath(from.x, from.z, to.x, to.z, fresh).map(([x, z]) => vec3(x, 0, z));
      },
    };
  });
}

export function ngraphSolvers(volume: VoxelVolume, graph: Graph<Vec3, unknown>): Solver[] {
  const options = {
    distance: (a: Node<Vec3>, b: Node<Vec3>): number => distance(a.data, b.data),
    heuristic: (a: Node<Vec3>, b: Node<Vec3>): number => openDistance(a.data, b.data),
  };
  const idOf = ({ x, y, z }: Vec3): number => volume.keyOf(x, y, z);
  return Object.entries({ 'A*': aStar, 'NBA*': nba }).map(([name, createFinder]) => {
    const finder = createFinder(graph, options);
    return {
      name: `ngraph.path ${name}`,
      ready:
        ({ from, to }: Trip) =>
        (): Vec3[] =>
          finder.find(idOf(from), idOf(to)).map((node) => node.data),
    };
  });
}

/** Stores every node and link, as ngraph is meant to be used. */
export function explicitGraph(volume: VoxelVolume): Graph<Vec3, unknown> {
  const implicit = implicitGraph(volume);
  const graph = createGraph<Vec3, unknown>();
  const { x, y, z } = volume.size;
  for (let id = 0; id < x * y * z; id++) {
    const block = implicit.getNode(id)?.data;
    if (!block || volume.isSolid(block.x, block.y, block.z)) continue;
    graph.addNode(id, block);
    implicit.forEachLinkedNode(id, (other) => void (Number(other.id) < id && graph.addLink(id, other.id)), false);
  }
  return graph;
}

/** Makes up nodes as they are asked for, from a flat array with a solid rim: a 3D map has too many to store. */
export function implicitGraph(volume: VoxelVolume): Graph<Vec3, unknown> {
  const { size } = volume;
  const padded = (x: number, y: number, z: number): number => (y * (size.z + 2) + z) * (size.x + 2) + x;
  const walls = new Uint8Array(padded(0, size.y + 2, 0)).fill(1);
  for (let y = 0; y < size.y; y++) {
    for (let z = 0; z < size.z; z++) {
      for (let x = 0; x < size.x; x++) walls[padded(x + 1, y + 1, z + 1)] = +volume.isSolid(x, y, z);
    }
  }
  const offsets = Array.from(STEP_X, (dx, step) => padded(dx, STEP_Y[step], STEP_Z[step]));
  const blockOf = (id: number): Vec3 =>
    vec3(id % size.x, Math.floor(id / (size.x * size.z)), Math.floor(id / size.x) % size.z);
  // A search fetches its target last, and then knows it by identity.
  let fetched: Node<Vec3> | undefined;
  function nodeAt(data: Vec3): Node<Vec3> {
    const id = volume.keyOf(data.x, data.y, data.z);
    return fetched?.id === id ? fetched : { id, data, links: null };
  }
  function getNode(id: number): Node<Vec3> {
    fetched = nodeAt(blockOf(id));
    return fetched;
  }
  const link = {} as Link<unknown>;

  function forEachLinkedNode(id: number, visit: Visitor): void {
    const { x, y, z } = blockOf(id);
    const here = padded(x + 1, y + 1, z + 1);
    let solid = 0;
    for (const step of ALL_STEPS) solid |= walls[here + offsets[step]] << step;
    const barred = solid | cuttingCorners(solid);
    for (const step of ALL_STEPS) {
      if (!(barred & (1 << step))) visit(nodeAt(vec3(x + STEP_X[step], y + STEP_Y[step], z + STEP_Z[step])), link);
    }
  }

  // The searches call only these two.
  return { getNode, forEachLinkedNode } as unknown as Graph<Vec3, unknown>;
}

/** The same bound that Hotfoot has without landmarks. */
function openDistance(a: Vec3, b: Vec3): number {
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  const dz = Math.abs(a.z - b.z);
  const longest = Math.max(dx, dy, dz);
  const shortest = Math.min(dx, dy, dz);
  return longest + (Math.SQRT2 - 1) * (dx + dy + dz - longest - shortest) + (Math.sqrt(3) - Math.SQRT2) * shortest;
}
