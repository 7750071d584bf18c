import '@babylonjs/core/Physics/joinedPhysicsEngineComponent.js';
import '@babylonjs/core/Physics/v2/physicsEngineComponent.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { HavokPhysicsWithBindings } from '@babylonjs/havok';

/** Gives the scene a Havok world for queries. It is never stepped: bodies move by the motor. */
export function enableHavok(scene: Scene, havok: HavokPhysicsWithBindings): void {
  scene.enablePhysics(null, new HavokPlugin(false, havok));
  scene.physicsEnabled = false;
}
