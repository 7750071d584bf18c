import { Observable } from '@babylonjs/core/Misc/observable.js';
import type { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { TICK, type Vec3, vec3 } from 'hotfoot/math';
import type { Stage } from '../levels/level-view.ts';
import type { App } from './app.ts';
import type { Harness } from './harness.ts';

function observersOf(owner: object): number {
  const observables = Object.values(owner).filter((value) => value instanceof Observable);
  return observables.reduce(
    (sum, { observers }) => sum + observers.filter((one) => !one._willBeUnregistered).length,
    0,
  );
}

function census({ scene }: Stage): Record<string, number> {
  const engine = scene.getEngine();
  const plugin = scene.getPhysicsEngine()?.getPhysicsPlugin() as HavokPlugin;
  // From Havok itself, so that those of earlier scenes count too.
  const [, [bodies, shapes]] = plugin._hknp.HP_GetStatistics();
  return {
    scenes: engine.scenes.length,
    meshes: scene.meshes.length,
    nodes: scene.transformNodes.length,
    materials: scene.materials.length,
    textures: engine.getLoadedTexturesCache().length,
    bodies,
    shapes,
    observers: observersOf(scene) + observersOf(engine),
  };
}

export function createHarness({ host, loop }: App): Harness {
  return {
    get stage(): Stage | undefined {
      return host.session?.parts.stage;
    },
    get position(): Vec3 | undefined {
      return host.session?.parts.director.rig.position;
    },
    get direction(): Vec3 | undefined {
      return host.session?.parts.director.rig.direction;
    },
    advance(ticks: number): void {
      for (let tick = 0; tick < ticks; tick++) loop.advance(TICK);
    },
    async settle(): Promise<void> {
      await host.session?.game.navigation.whenSettled();
    },
    async draw(): Promise<void> {
      await host.session?.ready();
      host.session?.draw();
    },
    look: (heading, pitch) => host.session?.parts.director.rig.face(heading, pitch),
    view: ({ from, to }) => host.session?.parts.director.rig.flyTo(vec3(...from), vec3(...to)),
    census: () => (host.session ? census(host.session.parts.stage) : {}),
  };
}
