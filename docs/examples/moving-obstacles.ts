import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation, NavigationAgent } from 'hotfoot';

/** A guard who steers round a crate while it slides, and climbs on to it once it has come to rest. */
export function chaseCrate(navigation: Navigation, crate: TransformNode, guard: TransformNode): NavigationAgent {
  const obstacle = navigation.addObstacle(crate, { follow: true });
  crate.physicsBody?.setLinearVelocity(new Vector3(-4, 0, 0));

  const agent = navigation.addAgent(guard);
  agent.setTarget(new Vector3(8, 0, 0));
  navigation.onTickObservable.add(() => {
    if (obstacle.isBaked) agent.setTarget(crate.position.add(new Vector3(0, 1, 0)));
  });
  return agent;
}
