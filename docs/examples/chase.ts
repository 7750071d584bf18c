import type { Scene, TransformNode } from '@babylonjs/core';
import { Navigation } from 'hotfoot';

/** The scene has Havok physics, and its level has static bodies. */
export async function startChase(scene: Scene, enemy: TransformNode, player: TransformNode): Promise<void> {
  const navigation = await Navigation.bake(scene);
  const agent = navigation.addAgent(enemy, { stopDistance: 1 });
  agent.onStateChangedObservable.add((state) => console.log(state)); // run, jump, climb, fall, slide, idle
  agent.onArrivedObservable.add(() => console.log('Caught you!'));
  agent.setTarget(player); // It keeps chasing as the player moves.
}
