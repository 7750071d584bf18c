import '@babylonjs/core/Animations/animatable.js';
import '@babylonjs/core/Physics/joinedPhysicsEngineComponent.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine, NullEngineOptions } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { Scene } from '@babylonjs/core/scene.js';
import { createHeadlessScene } from 'hotfoot/node';

export const at = (x, y, z) => new Vector3(x, y, z);

const engines = [];

afterEach(() => {
  for (const engine of engines.splice(0)) engine.dispose();
});

/** A scene as a user has it: Babylon steps its physics on each render. The floor is 20 × 10 m, with its top at 0. */
export async function userScene({ isRightHanded = false, engineOptions, sceneOptions } = {}) {
  const headless = await createHeadlessScene();
  const engine = new NullEngine(engineOptions && { ...new NullEngineOptions(), ...engineOptions });
  engines.push(engine, headless.getEngine());
  engine.getCaps().instancedArrays = true;
  const scene = new Scene(engine, sceneOptions);
  scene.useRightHandedSystem = isRightHanded;
  scene.useConstantAnimationDeltaTime = true;
  scene.enablePhysics(at(0, -9.8, 0), new HavokPlugin(false, headless.getPhysicsEngine().getPhysicsPlugin()._hknp));
  new FreeCamera('camera', at(0, 9, 0), scene);

  /** `shape: null` leaves it without physics. */
  function box([width, height, depth], position, { mass = 0, shape = PhysicsShapeType.BOX, prepare, ...rest } = {}) {
    const mesh = CreateBox('box', { width, height, depth, ...rest }, scene);
    mesh.position = position;
    prepare?.(mesh);
    if (shape !== null) new PhysicsAggregate(mesh, shape, { mass }, scene);
    return mesh;
  }

  const node = (position) => Object.assign(new TransformNode('node', scene), { position });

  function renderUntil(condition, eachFrame = () => {}) {
    for (let frame = 0; frame < 1200; frame++) {
      eachFrame(frame);
      scene.render();
      if (condition()) return;
    }
    throw new Error(`Still false after 20 s: ${condition}`);
  }

  const floor = box([20, 1, 10], at(0, -0.5, 0));
  return { scene, floor, box, node, renderUntil };
}
