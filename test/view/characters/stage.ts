import { readFile } from 'node:fs/promises';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { Navigation } from 'hotfoot';
import { copy, TICK, vec3 } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { createBody } from '../../../src/core/motor/body.ts';
import { KindFigures } from '../../../src/view/characters/kind-figures.ts';
import { loadFigures } from '../../../src/view/characters/load-figures.ts';
import { LOOKS } from '../../../src/view/characters/looks.ts';
import { Effects } from '../../../src/view/effects/effects.ts';

/** Node's fetch refuses file addresses. */
export async function fetchFile(url) {
  return new Response(await readFile(url));
}

export async function createStage(scene = undefined) {
  globalThis.fetch = fetchFile;
  scene ??= await createHeadlessScene();
  scene.getEngine().getCaps().instancedArrays = true;
  new FreeCamera('eye', Vector3.Zero(), scene).computeWorldMatrix();
  return scene;
}

export function census(scene) {
  const { meshes, materials, textures, skeletons, geometries, transformNodes, animationGroups } = scene;
  return [meshes, materials, textures, skeletons, geometries, transformNodes, animationGroups].map((all) => all.length);
}

const navigations = new WeakMap();

/** Its only floor is far below, so figures are drawn as their clips have them. */
export function navigationOf(scene) {
  if (!navigations.has(scene)) {
    const floor = CreateBox('floor', { width: 3, depth: 3 }, scene);
    floor.position.y = -500;
    navigations.set(scene, Navigation.bake(scene, { meshes: [floor], worker: false, autoUpdate: false }));
  }
  return navigations.get(scene);
}

/** A figure and its body, with ways to measure it as it would be drawn. */
export async function figureOf(scene, kind = 'runner', { body = createBody(vec3()), navigation, look } = {}) {
  const effects = new Effects(scene);
  const figures = await loadFigures(navigation ?? (await navigationOf(scene)), { ...LOOKS[kind], ...look }, 1);
  const drawer = new KindFigures(LOOKS[kind], scene, effects);
  const member = { body, action: undefined };
  drawer.use(figures);
  drawer.members.push(member);
  const mesh = figures.crowd.meshes.find(({ name }) => name === 'body');
  const shown = {};
  figures.crowd.onDrawnObservable.add(({ playing }) => Object.assign(shown, playing));
  const draw = (blend = 1, seconds = TICK, action = undefined) => {
    member.action = action;
    drawer.update(seconds, blend);
    effects.update(seconds);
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
  return { mesh, shown, body, draw, move, play, joint, vertices, top };
}
