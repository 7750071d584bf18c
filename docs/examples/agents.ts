import type { Scene, TransformNode } from '@babylonjs/core';
import { Navigation } from 'hotfoot';

/** An archer that keeps its distance, and a brute that fits through fewer doors. Each takes the target that is nearer. */
export async function sendEnemies(scene: Scene, nodes: TransformNode[], targets: TransformNode[]): Promise<Navigation> {
  const navigation = await Navigation.bake(scene, {
    agentTypes: { brute: { radius: 1, height: 3, jumpHeight: 0, reach: 0, slideLength: 0 } },
  });
  const archer = navigation.addAgent(nodes[0], { stopDistance: 8 });
  const brute = navigation.addAgent(nodes[1], { type: 'brute', pace: 0.6, stopDistance: 1.5 });
  for (const agent of [archer, brute]) {
    agent.setTargets(targets);
    agent.onLostObservable.add(() => agent.node.dispose());
  }
  return navigation;
}
