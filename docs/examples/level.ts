import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Navigation } from 'hotfoot';

/** The scene has Havok physics. Its meshes need no bodies. */
export async function buildTower(scene: Scene): Promise<Navigation> {
  const ground = CreateGround('ground', { width: 16, height: 16 }, scene);
  const tower = CreateBox('tower', { width: 4, height: 8, depth: 4 }, scene);
  tower.position.y = 4;
  const navigation = await Navigation.bake(scene, { meshes: [ground, tower] });

  const ladder = CreateBox('ladder', { width: 0.6, height: 8, depth: 0.1 }, scene);
  ladder.position.set(0, 4, -2.05);
  navigation.addLadder(ladder); // Routes now lead to the roof.
  return navigation;
}
