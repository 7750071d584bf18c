import { readFile } from 'node:fs/promises';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { copy, TICK, vec3 } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { createBody } from '../../../src/core/motor/body.ts';
import { Crowd, loadModel } from '../../../src/view/characters/index.ts';

/** Node's fetch refuses file addresses. */
export async function fetchFile(url) {
  return new Response(await readFile(url));
}

export async function createStage() {
  globalThis.fetch = fetchFile;
  const scene = await createHeadlessScene();
  scene.getEngine().getCaps().instancedArrays = true;
  new FreeCamera('eye', Vector3.Zero(), scene).computeWorldMatrix();
  return scene;
}

export function census(scene) {
  const { meshes, materials, textures, skeletons, geometries, transformNodes, animationGroups } = scene;
  return [meshes, materials, textures, skeletons, geometries, transformNodes, animationGroups].map((all) => all.length);
}

/** A character and its body, with ways to measure the figure as it would be drawn. */
export async function puppet(scene, kind = 'player', body = createBody(vec3())) {
  const crowd = new Crowd(scene, await loadModel(scene, kind), 1);
  const [mesh] = crowd.meshes;
  const draw = (share = 1, seconds = TICK, action = undefined) => {
    crowd.update([body], share, seconds, () => action);
    mesh.skeleton.prepare(true);
    mesh.computeWorldMatrix(true);
  };
  const joint = (name, offset = Vector3.Zero()) => {
    const bone = mesh.skeleton.bones.find((candidate) => candidate.name === name);
    return Vector3.TransformCoordinates(offset, bone.getFinalMatrix().multiply(mesh.getWorldMatrix()));
  };
  const vertices = () => {
    const numbers = mesh.getPositionData(true);
    return Array.from({ length: numbers.length / 3 }, (_, index) =>
      Vector3.TransformCoordinates(Vector3.FromArray(numbers, index * 3), mesh.getWorldMatrix()),
    );
  };
  /** One tick at the body's velocity, after `changes`. */
  const move = (changes = {}) => {
    Object.assign(body, changes);
    copy(body.previous, body.position);
    for (const axis of ['x', 'y', 'z']) body.position[axis] += body.velocity[axis] * TICK;
  };
  const play = (ticks, changes = {}, action = undefined) => {
    for (let tick = 0; tick < ticks; tick++) {
      move(changes);
      draw(1, TICK, action);
    }
  };
  const top = () => Math.max(...vertices().map(({ y }) => y));
  return { mesh, body, draw, move, play, joint, vertices, top };
}
