import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation, NavigationAgent } from 'hotfoot';
import { guard } from 'hotfoot/behaviours';

/** A sentry who walks a beat, comes to look at noises, and chases a thief that it sees. */
export function postSentry(navigation: Navigation, sentry: TransformNode, thief: TransformNode): NavigationAgent {
  const agent = navigation.addAgent(sentry, { stopDistance: 1 });
  const route = [new Vector3(-8, 0, -3), new Vector3(-3, 0, -3)];
  agent.setBehaviour(guard(thief, { route, pauseSeconds: 1, sightRange: 12, sightDegrees: 120 }));
  navigation.onTickObservable.add(() => {
    agent.pace = agent.activity === 'patrol' ? 0.3 : 1;
  });
  return agent;
}

export function dropVase(navigation: Navigation, point: Vector3): void {
  navigation.makeNoise(point, { range: 25 });
}
