import type { Scene, TransformNode } from '@babylonjs/core';
import { Navigation } from 'hotfoot';
import { vault, wallRun } from 'hotfoot/moves';

/** Agents and players in this scene also vault, run along walls, and are launched by the pad. */
export async function bakeForParkour(scene: Scene, pad: TransformNode): Promise<Navigation> {
  const navigation = await Navigation.bake(scene, { moves: [vault, wallRun] });
  navigation.addJumpPad(pad, { velocity: { x: 6, y: 16, z: 0 } });
  return navigation;
}
