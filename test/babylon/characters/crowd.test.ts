import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CharacterCrowd } from 'hotfoot/characters';
import { loadHumanoid } from '../../support/humanoids.ts';
import { census } from '../../view/characters/stage.ts';
import { yard } from './support.ts';

const MATRIX_FLOATS = 16;

test.each([true, false])('an instance shows the pose that a full figure does, right-handed: %s', async (isRight) => {
  const { scene, navigation, node, at } = await yard();
  scene.useRightHandedSystem = isRight;
  scene.getEngine().getCaps().instancedArrays = true;
  const { model } = await loadHumanoid(scene, { unit: 0.01, isZUp: true });
  const { body } = navigation.addAgent(node([3, 0, 1]));
  const members = [{ body: { ...body, state: 'slide', progress: 0.5, heading: 1, grip: at([0, 0, 0]) } }];
  const [near, far] = [1, 0].map((nearCount) => {
    const crowd = Object.assign(new CharacterCrowd(navigation, model, { nearCount }), { members });
    crowd.update(0);
    return crowd.meshes[0];
  });
  const [row] = far._userThinInstanceBuffersStorage.data.bakedVertexAnimationSettingsInstanced;
  const baked = far.bakedVertexAnimationManager.texture.getInternalTexture()._bufferView;
  const { bones } = near.skeleton;
  near.skeleton.prepare(true);
  const [positions, posed] = [far.getVerticesData('position'), near.getPositionData(true)];
  // Each bone carries one triangle.
  for (const index of bones.keys()) {
    const skin = Matrix.FromArray(baked, (row * bones.length + index) * MATRIX_FLOATS);
    const toWorld = skin.multiply(far.thinInstanceGetWorldMatrices()[0]);
    const instanced = Vector3.TransformCoordinates(Vector3.FromArray(positions, 9 * index), toWorld);
    const inFull = Vector3.TransformCoordinates(Vector3.FromArray(posed, 9 * index), near.computeWorldMatrix(true));
    expect(Vector3.Distance(instanced, inFull)).toBeLessThan(0.005);
  }
});

test('a crowd of agents follows the navigation by itself, and goes with it', async () => {
  const { scene, navigation, node, model, run, at } = await yard();
  scene.getEngine().getCaps().instancedArrays = true;
  const before = census(scene);
  const crowd = new CharacterCrowd(navigation, model, { nearCount: 2 });
  const agents = [-5, -4, -3, -2, -1].map((x) => navigation.addAgent(node([x, 0, 0])));
  const drawn = new Map();
  crowd.members = agents;
  crowd.onDrawnObservable.add(({ member, meshes, playing }) => drawn.set(member, [playing.clip.name, meshes.length]));
  agents[0].dispose();
  agents[4].setTarget(at([9, 0, 0]));
  run(0.3);
  expect(agents.map((agent) => drawn.get(agent))).toEqual([
    undefined,
    ['idle', 0],
    ['idle', 0],
    ['idle', 1],
    ['run', 1],
  ]);
  navigation.dispose();
  for (const agent of agents) agent.node.dispose();
  expect(census(scene)).toEqual(before);
});

test.each([
  [{ nearCount: 1.5 }, /nearCount/],
  [{ distantMeshes: [{}] }, /distantMeshes/],
  [{ autoUpdate: 'no' }, /autoUpdate/],
])('the options %j are refused', async (options, message) => {
  const { navigation, model } = await yard();
  expect(() => new CharacterCrowd(navigation, model, options)).toThrow(message);
  expect(model.isEnabled()).toBe(true);
});
