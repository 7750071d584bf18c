// Headless scenes on real Havok, which dispose of themselves.
import { createHeadlessScene } from 'hotfoot/node';
import { World } from '../../src/core/agents/world.ts';
import { bake } from '../../src/core/bake/bake.ts';
import { MOVES } from '../../src/core/moves/registry.ts';
import { finish } from '../../src/core/task.ts';
import { LocalChannel } from '../../src/core/worker/local-channel.ts';
import { NavService } from '../../src/core/worker/nav-service.ts';

function disposedOfBy(hook) {
  const scenes = [];
  hook(() => {
    for (const scene of scenes.splice(0)) scene.getEngine().dispose();
  });
  return async () => {
    const scene = await createHeadlessScene();
    scenes.push(scene);
    return scene;
  };
}

/** A scene that lasts until the end of the test. */
export const sceneForTest = disposedOfBy(afterEach);

/** A scene that lasts until the end of the file, for tests that share a level. */
export const sceneForFile = disposedOfBy(afterAll);

/** The worker's protocol in this thread. */
export const localService = (delayTicks = 0) => new NavService(() => new LocalChannel(delayTicks));

/** Bakes what the probe sees, for one agent type. `options` go to the bake. Its world is its `world`. */
export function bakeNavigator(probe, options, delayTicks = 0) {
  const baked = finish(bake(probe, { moves: MOVES, ...options }));
  const bakes = new Map([['default', baked]]);
  const world = new World({ probe, fixedProbe: probe, bakes, moves: baked.moves, service: localService(delayTicks) });
  return Object.assign(world.navigators.get('default'), { world });
}
