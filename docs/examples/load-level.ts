import type { Scene } from '@babylonjs/core';
import type { NavigationAgent } from 'hotfoot';
import { loadLevel } from 'hotfoot/levels';

/** The scene has Havok physics. Sends whatever is tagged `chaser` to the first `relic`. */
export async function openLevel(scene: Scene, url: string): Promise<NavigationAgent[]> {
  const level = await loadLevel(scene, url);
  const navigation = await level.bake();
  const [relic] = level.tagged('relic');
  return level.tagged('chaser').map(({ node }) => {
    const agent = navigation.addAgent(node);
    agent.setTarget(relic.node);
    return agent;
  });
}
