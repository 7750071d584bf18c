// Headless scenes on real Havok, which dispose of themselves.
import { createHeadlessScene } from 'hotfoot/node';
import { Navigator } from '../../src/core/agents/navigator.ts';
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

/** Bakes what the probe sees. `options` go to the bake. */
export const bakeNavigator = (probe, options, delayTicks = 0) =>
  new Navigator(probe, finish(bake(probe, { moves: MOVES, ...options })), localService(delayTicks));
