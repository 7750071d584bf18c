import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation } from 'hotfoot';
import { addLevel } from 'hotfoot/levels';
import { seededRandom, TICK, vec3 } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { generateTown, TOWN } from './levels/town.ts';
import { checkAnswer, formatTime, median, percentile, timeAsyncMs } from './measure.ts';
import type { Benchmark } from './row.ts';
import { type TaskTime, TaskTimer } from './task-timer.ts';

const AGENTS = 20;
const WARM_UP_EDITS = 10;
const EDITS = 60;
const TAIL = 0.9;
/** The street along the town's edge has no house on it. */
const STREET_Z = 1.5;
const BLOCK_SPACING = 0.8;

interface Edit {
  /** Until a route reflects it. */
  readonly ms: number;
  readonly longestTask: TaskTime;
}

export const measure: Benchmark = async () => {
  const [withWorkers, without] = [await editsWith(true), await editsWith(false)];
  const longest = withWorkers.map(({ longestTask }) => longestTask.ms);
  const own = withWorkers.map(({ longestTask }) => longestTask.ownMs);
  const untilRouted = (edits: Edit[]): string => formatTime(median(edits.map(({ ms }) => ms)));
  const note =
    `The longest main-thread task of an edit, with ${AGENTS} agents ticking: ${formatTime(median(longest))} in the median ` +
    `edit and ${formatTime(Math.max(...longest))} in the worst of ${EDITS}. Less the waits for a core: ` +
    `${formatTime(median(own))}, ${formatTime(percentile(own, TAIL))} at the 90th percentile, and ` +
    `${formatTime(Math.max(...own))}. Until a route reflects it: ${untilRouted(withWorkers)}; with no workers ` +
    `${untilRouted(without)}, in one task.`;
  const ratio = percentile(longest, TAIL);
  return { ratio, hotfootMs: ratio, spread: [Math.min(...longest), Math.max(...longest)], notes: [note] };
};

async function editsWith(worker: boolean): Promise<Edit[]> {
  const scene = await createHeadlessScene();
  const navigation = await addLevel(scene, await generateTown(TOWN)).bake({ worker, autoUpdate: false });
  const random = seededRandom(1);
  const anywhere = (): ReturnType<Navigation['getClosestPoint']> =>
    navigation.getRandomReachablePoint(vec3(1, 0, 1), random);
  for (let index = 0; index < AGENTS; index++) {
    const agent = navigation.addAgent(new TransformNode('agent', scene));
    agent.teleport(anywhere() ?? agent.position);
    agent.setTarget(anywhere());
  }
  const edits: Edit[] = [];
  for (let index = 0; index < WARM_UP_EDITS + EDITS; index++) edits.push(await dropBlock(navigation, index));
  scene.getEngine().dispose();
  return edits.slice(WARM_UP_EDITS);
}

/** Each block is dropped on the route's own end, which must then be on top of it. */
async function dropBlock(navigation: Navigation, index: number): Promise<Edit> {
  const top = vec3(2 + index * BLOCK_SPACING, 1, STREET_Z);
  const block = CreateBox('block', { size: 1 }, navigation.scene);
  block.position.set(top.x, top.y / 2, top.z);
  const stopWatching = watchTasks(() => navigation.update(TICK));
  const ms = await timeAsyncMs(async () => {
    navigation.addObstacle(block);
    const { status, points } = await navigation.findPath(vec3(1, 0, TOWN.side / 2), top);
    checkAnswer(status === 'found' && points[points.length - 1].y > top.y / 2, 'a route ignored a new block');
  });
  return { ms, longestTask: await stopWatching() };
}

/** Draws frames, and times each turn of the event loop. The function that it gives ends that with the longest. */
function watchTasks(frame: () => void): () => Promise<TaskTime> {
  const timer = new TaskTimer();
  let nextFrame = 0;
  let isWatching = true;
  const watching = (async (): Promise<TaskTime> => {
    while (isWatching) {
      await timer.timeTurn();
      if (performance.now() < nextFrame) continue;
      nextFrame = performance.now() + TICK * 1000;
      timer.time(frame);
    }
    return timer.longest;
  })();
  return (): Promise<TaskTime> => {
    isWatching = false;
    return watching;
  };
}
