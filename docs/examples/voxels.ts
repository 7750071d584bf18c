import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Navigation, type NavigationAgent, VoxelMap } from 'hotfoot';

/** A stone wall with a wooden patch, and a digger that finds the patch. */
export async function digThroughWall(
  scene: Scene,
  node: TransformNode,
  redraw: (block: Vector3) => void,
): Promise<NavigationAgent> {
  const wall = new VoxelMap(new Vector3(1, 5, 10), { stone: { durability: 20 }, wood: { durability: 5 } });
  wall.fill(new Vector3(0, 0, 0), new Vector3(0, 4, 9), 'stone');
  wall.fill(new Vector3(0, 0, 7), new Vector3(0, 1, 7), 'wood');
  wall.onBlockChangedObservable.add(redraw);

  const navigation = await Navigation.bake(scene, { agentTypes: { digger: { digRate: 5 } } });
  navigation.addBlocks(wall, { origin: new Vector3(0, 0, -5), blockSize: 1 });

  const digger = navigation.addAgent(node, { type: 'digger' });
  digger.setTarget(new Vector3(7, 0, 0));
  return digger;
}
