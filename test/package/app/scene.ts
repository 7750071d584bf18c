// A user's project: a scene in which the example's enemy has to climb a wall to reach the player.
import '@babylonjs/core/Physics/joinedPhysicsEngineComponent.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { Scene } from '@babylonjs/core/scene.js';
import HavokPhysics from '@babylonjs/havok';
import { Navigation } from 'hotfoot';
import { loadLevel } from 'hotfoot/levels';
import { startChase } from './chase.js';

/** A small bake may be over before a worker has started, so it is tried again. */
async function bakesInWorkers(scene: Scene): Promise<boolean> {
  for (let attempt = 0; attempt < 50; attempt++) {
    const navigation = await Navigation.bake(scene, { worker: false, bakeWorkers: 1 });
    const { jobsInWorkers } = navigation.statistics;
    navigation.dispose();
    if (jobsInWorkers > 0) return true;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return false;
}

export async function play(havokOptions: object, bytes: Uint8Array): Promise<void> {
  const scene = new Scene(new NullEngine());
  scene.enablePhysics(new Vector3(0, -9.8, 0), new HavokPlugin(false, await HavokPhysics(havokOptions)));
  new FreeCamera('camera', Vector3.Zero(), scene);
  const box = (width: number, height: number, depth: number, x: number, y: number, mass: number) => {
    const mesh = CreateBox('box', { width, height, depth }, scene);
    mesh.position.set(x, y, 0);
    new PhysicsAggregate(mesh, PhysicsShapeType.BOX, { mass }, scene);
    return mesh;
  };
  box(20, 1, 10, 0, -0.5, 0);
  box(2, 2, 10, 0, 1, 0);
  const [enemy, player] = [box(0.6, 1.8, 0.6, -7, 0.9, 70), box(0.6, 1.8, 0.6, 7, 0.9, 70)];
  await startChase(scene, enemy, player);
  // A worker's first answer may take any number of frames, so only those after it count.
  for (let frames = 0; frames < 600; frames += enemy.position.x > -6.9 ? 1 : 0) {
    scene.render();
    await new Promise((resolve) => setTimeout(resolve));
  }
  if (await bakesInWorkers(scene)) console.log('Baked in workers');
  const level = await loadLevel(scene, { name: 'level.glb', bytes, readSideFile: async () => undefined });
  console.log(`A level of ${Math.round(level.file.bounds.max.x - level.file.bounds.min.x)} m`);
  scene.dispose();
  console.log('The end');
}
