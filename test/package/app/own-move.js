// A user's project: the move that docs/moves.md walks through takes an agent over a gap that no jump clears.
import { MeshBuilder, TransformNode, Vector3 } from '@babylonjs/core';
import { Navigation } from 'hotfoot';
import { createHeadlessScene } from 'hotfoot/node';
import { dash } from './dash.js';

const scene = await createHeadlessScene();
const meshes = [-6, 6].map((x) => {
  const floor = MeshBuilder.CreateBox('floor', { width: 6, height: 1, depth: 4 }, scene);
  floor.position.set(x, -0.5, 0);
  return floor;
});
const navigation = await Navigation.bake(scene, { meshes, moves: [dash], autoUpdate: false, worker: false });
const node = new TransformNode('agent', scene);
node.position.x = -7;
const agent = navigation.addAgent(node);
agent.onStateChangedObservable.add((state) => console.log(state));
agent.setTarget(new Vector3(7, 0, 0));
navigation.update(5);
console.log(agent.status);
scene.getEngine().dispose();
