import type { Scene } from '@babylonjs/core/scene.js';
import { vec3 } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { addBox, addMesh } from '../src/babylon/physics/colliders.ts';
import { HavokProbe } from '../src/babylon/physics/havok-probe.ts';
import { type Bake, bake } from '../src/core/bake/bake.ts';
import { MOVES } from '../src/core/moves/registry.ts';
import type { RouteResult } from '../src/core/search/routes/route.ts';
import { finish, finishInSlices } from '../src/core/task.ts';
import { boundsOf, type Triangles } from '../src/core/world/geometry/triangles.ts';
import { benchLevels, openNavigator } from './levels/bench-level.ts';
import { bakeWithNavcat } from './levels/peer-meshes.ts';
import { generateTown } from './levels/town.ts';
import {
  checkAnswer,
  formatBytes,
  formatNumber,
  formatTime,
  geometricMean,
  liveBytes,
  median,
  medianMsInTurn,
  timeMs,
} from './measure.ts';
import type { Benchmark } from './row.ts';

const ROUNDS = 3;
const TOWN = { side: 60, plot: 8, seed: 3 };
const EDITS = 30;

export const measure: Benchmark = async (dataFolder) => {
  const scene = await createHeadlessScene();
  const times: number[][] = [];
  const notes: string[] = [];
  for (const { name, triangles } of await benchLevels(dataFolder)) {
    const [ours, theirs] = medianMsInTurn(
      ROUNDS,
      () => checkAnswer(bakeFromTriangles(scene, triangles).graph.linkCount > 0, `no moves in ${name}`),
      () => checkAnswer(bakeWithNavcat(triangles) > 0, `navcat found no ground in ${name}`),
    );
    times.push([ours, theirs]);
    const longest = await longestSliceMs(scene, triangles);
    notes.push(
      `${name}: ${formatTime(ours)} against ${formatTime(theirs)}; the longest main-thread task is ${formatTime(longest)}.`,
    );
  }
  notes.push(growthWithArea(scene), await editUntilRouted());
  scene.getEngine().dispose();
  const [hotfootMs, peerMs] = [0, 1].map((side) => geometricMean(times.map((pair) => pair[side])));
  return { ratio: hotfootMs / peerMs, hotfootMs, peerMs, peer: 'navcat', notes };
};

/** Making the Havok collider counts too, since navcat starts from triangles. */
function bakeFromTriangles(scene: Scene, triangles: Triangles): Bake {
  const collider = addMesh(scene, triangles);
  const probe = new HavokProbe(scene);
  const baked = finish(bake(probe, { moves: MOVES, bounds: boundsOf(triangles) }));
  probe.dispose();
  collider.dispose();
  return baked;
}

async function longestSliceMs(scene: Scene, triangles: Triangles): Promise<number> {
  const collider = addMesh(scene, triangles);
  const probe = new HavokProbe(scene);
  const bounds = boundsOf(triangles);
  let longest = 0;
  let sliceStart = performance.now();
  const endSlice = (): void => {
    longest = Math.max(longest, performance.now() - sliceStart);
    sliceStart = performance.now();
  };
  await finishInSlices(bake(probe, { moves: MOVES, bounds }), { onProgress: endSlice });
  endSlice();
  probe.dispose();
  collider.dispose();
  return longest;
}

function growthWithArea(scene: Scene): string {
  const [small, large] = [1, 10].map((areas) => {
    const triangles = generateTown({ ...TOWN, side: TOWN.side * Math.sqrt(areas) });
    const [ms] = medianMsInTurn(ROUNDS, () => bakeFromTriangles(scene, triangles));
    const before = liveBytes();
    const baked = bakeFromTriangles(scene, triangles);
    return { ms, bytes: liveBytes() - before, work: baked.graph.placeCount, links: baked.graph.linkCount };
  });
  const growth = (figure: keyof typeof small): string => formatNumber(large[figure] / small[figure]);
  return (
    `Ten times the area (${growth('work')} times the places, ${growth('links')} times the links) takes ${growth('ms')} times ` +
    `the time and ${growth('bytes')} times the memory: ${formatTime(large.ms)} and ${formatBytes(large.bytes)}.`
  );
}

/** Each block is dropped on the route's own end, which must then be on top of it. */
async function editUntilRouted(): Promise<string> {
  const { scene, navigator } = await openNavigator(generateTown(TOWN));
  const times = Array.from({ length: EDITS }, (_, index) => {
    const [x, z] = [2 + index * 1.5, 1.5];
    let result: RouteResult | undefined;
    const block = { centre: vec3(x, 0.5, z), size: vec3(1, 1, 1) };
    const ms = timeMs(() => {
      addBox(scene, block);
      navigator.rebake({ min: vec3(x - 0.5, 0, z - 0.5), max: vec3(x + 0.5, 1, z + 0.5) });
      navigator.findRoute(vec3(1, 0, TOWN.side / 2), vec3(x, 1, z), (answer) => {
        result = answer;
      });
      navigator.tick();
    });
    checkAnswer(result?.status === 'found' && (result.steps.at(-1)?.to.y ?? 0) > 0.5, 'a route ignored a new block');
    return ms;
  });
  scene.getEngine().dispose();
  return `One block edit until a route reflects it: ${formatTime(median(times))}.`;
}
