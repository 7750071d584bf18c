import type { Scene, TransformNode, Vector3 } from '@babylonjs/core';
import { Navigation } from 'hotfoot';

/** The scene's static bodies may be any distance apart, and may come and go. */
export async function openWorld(scene: Scene, player: TransformNode, camp: Vector3): Promise<Navigation> {
  const navigation = await Navigation.bake(scene, { streaming: { around: [player], radius: 40 } });

  // The guards of a camp keep to their rounds while the player is far away.
  const bounds = { min: camp.subtractFromFloats(15, 0, 15), max: camp.subtractFromFloats(-15, 0, -15) };
  await navigation.loadRegion(bounds);
  player.onDisposeObservable.add(() => navigation.unloadRegion(bounds));
  return navigation;
}
