import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Navigation, type NavigationAgent } from 'hotfoot';

/** A golem, 2 m wide, that looks its routes up in a table. */
export async function sendGolem(scene: Scene, golem: TransformNode, prey: TransformNode): Promise<NavigationAgent> {
  const navigation = await Navigation.bake(scene, {
    agentTypes: { golem: { radius: 1, height: 3, jumpHeight: 0, reach: 0, slideLength: 0, planner: 'waypoints' } },
  });
  const agent = navigation.addAgent(golem, { type: 'golem' });
  agent.setTarget(prey);
  return agent;
}
