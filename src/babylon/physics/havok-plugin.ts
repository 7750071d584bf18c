import type { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { PhysicsEngine } from '@babylonjs/core/Physics/v2/physicsEngine.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Havok } from '../../havok/shapes.ts';

function physicsEngineOf(scene: Scene): PhysicsEngine {
  // The method itself is missing until Babylon's physics component is imported.
  const engine = scene.getPhysicsEngine?.();
  if (engine?.getPhysicsPluginName() !== 'HavokPlugin') {
    throw new Error('The scene has no Havok physics. Call scene.enablePhysics with a HavokPlugin first.');
  }
  return engine as PhysicsEngine;
}

export function havokPluginOf(scene: Scene): HavokPlugin {
  return physicsEngineOf(scene).getPhysicsPlugin() as HavokPlugin;
}

export function physicsBodiesOf(scene: Scene): PhysicsBody[] {
  return physicsEngineOf(scene).getBodies();
}

export function havokOf(scene: Scene): Havok {
  return havokPluginOf(scene)._hknp;
}
