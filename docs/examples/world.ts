import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation, NavigationAgent } from 'hotfoot';

/** A guard that goes round the fire, knocks at the gate, and takes a teleporter. */
export function sendGuard(navigation: Navigation, guard: TransformNode, gate: TransformNode): NavigationAgent {
  navigation.addArea('fire', { min: new Vector3(-5, 0, -2), max: new Vector3(-3, 1, 2) }, { damagePerSecond: 20 });

  const door = navigation.addDoor(gate, { opensOnRequest: true });
  door.onRequestedObservable.add(() => {
    gate.setEnabled(false); // Showing it open is up to you.
    door.isOpen = true;
  });

  navigation.addLink({ from: new Vector3(8, 0, 0), to: new Vector3(27, 0, 0), seconds: 0.5, state: 'warp' });

  const agent = navigation.addAgent(guard, { damageBudget: 0 });
  agent.setTarget(new Vector3(32, 0, 0));
  return agent;
}
