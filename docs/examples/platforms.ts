import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation, NavigationAgent } from 'hotfoot';

/** A lift that rises 8 m and comes down again, with a rest at each end, and a guard who takes it upstairs. */
export function takeLift(navigation: Navigation, lift: TransformNode, guard: TransformNode): NavigationAgent {
  const bottom = lift.position.clone();
  const top = bottom.add(new Vector3(0, 8, 0));
  navigation.addPlatform(lift, { stops: [bottom, top] });

  let ticks = 0;
  navigation.onTickObservable.add(() => {
    const share = 0.5 - Math.cos(++ticks / 100); // Beyond 0 and 1, it rests.
    lift.position = Vector3.Lerp(bottom, top, Math.min(1, Math.max(0, share)));
  });

  const agent = navigation.addAgent(guard);
  agent.setTarget(new Vector3(7, 8, 0));
  return agent;
}
