import * as BABYLON from '@babylonjs/core';
import HavokPhysics from '@babylonjs/havok';
import havokUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm?url';
import { Navigation, type NavigationBody } from 'hotfoot';
import { NavigationView } from 'hotfoot/debug';

const { Color3, Vector3 } = BABYLON;

// 1. A scene with Havok
const engine = new BABYLON.Engine(document.querySelector('canvas'), true);
const scene = new BABYLON.Scene(engine);
const havok = await HavokPhysics({ locateFile: () => havokUrl });
scene.enablePhysics(new Vector3(0, -9.8, 0), new BABYLON.HavokPlugin(true, havok));
new BABYLON.HemisphericLight('sky', new Vector3(0.3, 1, -0.5), scene);
new BABYLON.FreeCamera('camera', new Vector3(0, 15, -20), scene).setTarget(Vector3.Zero());

function paint(mesh: BABYLON.Mesh, colour: string): BABYLON.Mesh {
  const material = new BABYLON.StandardMaterial(colour, scene);
  material.diffuseColor = Color3.FromHexString(colour);
  material.specularColor = Color3.Black();
  mesh.material = material;
  return mesh;
}

// 2. The level: two roofs with a gap of 2.5 m between them, and things to climb
function addBlock(x: number, z: number, top: number, width: number, depth: number): BABYLON.Mesh {
  const block = BABYLON.CreateBox('block', { width, depth, height: top + 3 }, scene);
  block.position.set(x, (top - 3) / 2, z);
  return paint(block, '#d9b38c');
}
const meshes = [
  addBlock(-7.25, 0, 0, 12, 12),
  addBlock(7.25, 0, 0, 12, 12),
  addBlock(-7, 4, 1, 2, 2),
  addBlock(10, 3.5, 2, 4, 3),
];
export const navigation = await Navigation.bake(scene, { meshes });

// 3. The player
function addFigure(colour: string, x: number, z: number): BABYLON.Mesh {
  const figure = BABYLON.CreateCapsule('figure', { radius: 0.3, height: 1.8 }, scene);
  figure.position.set(x, 0.9, z);
  return paint(figure, colour);
}
export const player = navigation.addPlayer(addFigure('#2f9bff', -5, 0));
const keys = new Set<string>();
addEventListener('keydown', ({ code }) => keys.add(code));
addEventListener('keyup', ({ code }) => keys.delete(code));
addEventListener('blur', () => keys.clear());
const axis = (less: string, more: string): number => Number(keys.has(more)) - Number(keys.has(less));
navigation.onTickObservable.add(() => {
  player.input.move.set(axis('KeyA', 'KeyD'), 0, axis('KeyS', 'KeyW')).normalize();
  player.input.jump = keys.has('Space');
  player.input.slide = keys.has('KeyC');
});

// 4. Five chasers, who set off at the first key
export const chasers = [-4, -2, 0, 2, 4].map((z) =>
  navigation.addAgent(addFigure('#e8452c', -12, z), { pace: 0.7, stopDistance: 0.9 }),
);
addEventListener('keydown', () => {
  for (const chaser of chasers) chaser.setTarget(player.node);
});

// 5. The rules
const starts = new Map<NavigationBody, BABYLON.Vector3>([player, ...chasers].map((body) => [body, body.position]));
function restart(reason: string): void {
  document.querySelector('p')?.replaceChildren(`${reason} Press a key to run again.`);
  for (const chaser of chasers) chaser.setTarget(null);
  for (const [body, start] of starts) body.teleport(start);
}
player.onLostObservable.add(() => restart('You fell.'));
for (const chaser of chasers) chaser.onArrivedObservable.add(() => restart('Caught!'));

// 6. See what the chasers know
export const view = new NavigationView(navigation, { ground: true, links: true, paths: true });

engine.runRenderLoop(() => scene.render());
addEventListener('resize', () => engine.resize());
