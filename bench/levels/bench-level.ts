import { join } from 'node:path';
import type { Scene } from '@babylonjs/core/scene.js';
import { createHeadlessScene, sourceFromDisk } from 'hotfoot/node';
import { readLevel, solidTrianglesOf } from '../../src/babylon/levels/read-level.ts';
import { addMesh } from '../../src/babylon/physics/colliders.ts';
import { HavokProbe } from '../../src/babylon/physics/havok-probe.ts';
import { Navigator } from '../../src/core/agents/navigator.ts';
import { bake } from '../../src/core/bake/bake.ts';
import { MOVES } from '../../src/core/moves/registry.ts';
import { finish } from '../../src/core/task.ts';
import { LocalChannel } from '../../src/core/worker/local-channel.ts';
import { NavService } from '../../src/core/worker/nav-service.ts';
import { boundsOf, type Triangles } from '../../src/core/world/geometry/triangles.ts';
import { generateTown } from './town.ts';

export interface BenchLevel {
  name: string;
  triangles: Triangles;
}

/** An interior first, then open ground. */
export async function benchLevels(dataFolder: string | undefined): Promise<BenchLevel[]> {
  if (dataFolder === undefined) {
    return [
      { name: 'a generated street plan', triangles: generateTown({ side: 60, plot: 7, seed: 1 }) },
      { name: 'a generated open town', triangles: generateTown({ side: 72, plot: 12, seed: 2 }) },
    ];
  }
  const read = async (name: string): Promise<BenchLevel> => {
    const level = await readLevel(await sourceFromDisk(join(dataFolder, 'levels', name)), {});
    return { name, triangles: solidTrianglesOf(level) };
  };
  return [await read('dungeon.obj'), await read('nav_test.obj')];
}

export async function openNavigator(triangles: Triangles): Promise<{ scene: Scene; navigator: Navigator }> {
  const scene = await createHeadlessScene();
  addMesh(scene, triangles);
  const probe = new HavokProbe(scene);
  const baked = finish(bake(probe, { moves: MOVES, bounds: boundsOf(triangles) }));
  return { scene, navigator: new Navigator(probe, baked, new NavService(() => new LocalChannel())) };
}
