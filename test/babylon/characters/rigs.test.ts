import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Character } from 'hotfoot/characters';
import { createGym } from '../../../tools/characters/gym.ts';
import { LIMITS, measureModel } from '../../../tools/characters/measure.ts';
import { loadHumanoid, nameOf } from '../../support/humanoids.ts';
import { sceneForFile } from '../../support/scene.ts';

const PARTS = ['UpperArm', 'LowerArm', 'Hand', 'UpperLeg', 'LowerLeg', 'Foot', 'Toes'];
const BONES = ['head', ...PARTS.flatMap((part) => [`left${part}`, `right${part}`])];

const gyms = {};
beforeAll(async () => {
  for (const hand of ['left', 'right']) {
    gyms[hand] = await createGym(Object.assign(await sceneForFile(), { useRightHandedSystem: hand === 'right' }));
  }
});

async function attach(variant, options, hand = 'right') {
  const { scene, navigation } = gyms[hand];
  const loaded = await loadHumanoid(scene, variant);
  const player = navigation.addPlayer(new TransformNode('player', scene));
  try {
    const { bones } = await Character.attach(player, loaded.model, options);
    return BONES.map((bone) => bones[bone]?.name);
  } finally {
    player.node.dispose();
    loaded.container.dispose();
  }
}

const namesIn = (variant) => BONES.map((bone) => nameOf(variant, bone));

describe.each([
  ['bare', {}],
  ['with fingers, a root and IK targets', { fingers: true, root: true, armDegrees: 45 }],
  ['with twist bones in line', { twist: 'in line', fingers: true }],
  ['with twist bones beside', { twist: 'beside', armDegrees: 80 }],
  ['with no toes', { toes: false, isZUp: true }],
  ['with short legs, facing backwards', { legs: 0.5, yaw: Math.PI, unit: 0.01 }],
])('the bones of a rig %s', (_, build) => {
  test.each(['mixamo', 'mixamo, renamed by an exporter', 'vrm', 'plain', 'unreal', 'rigify', 'biped', 'none'])(
    'are found with the names: %s',
    async (names) => {
      const variant = { ...build, names };
      for (const hand of ['left', 'right']) expect(await attach(variant, {}, hand)).toEqual(namesIn(variant));
    },
  );
});

test('a beast on four legs is refused', async () => {
  const { scene, navigation } = gyms.right;
  const chain = (from, ...offsets) =>
    offsets.reduce((parent, offset) => {
      const joint = Object.assign(new TransformNode('joint', scene), { parent });
      joint.position.set(...offset);
      return joint;
    }, from);
  const beast = new TransformNode('beast', scene);
  const hips = chain(beast, [0, 0.8, -0.4]);
  const chest = chain(hips, [0, 0.03, 0.4], [0, 0.03, 0.4]);
  chain(chest, [0, 0.15, 0.15], [0, 0.15, 0.15]);
  for (const from of [hips, chest]) {
    for (const x of [-0.15, 0.15]) chain(from, [x, 0, 0], [0, -0.35, 0.05], [0, -0.35, -0.05], [0, -0.08, 0.08]);
  }
  await expect(Character.attach(navigation.addPlayer(beast), beast)).rejects.toThrow(/"beast" is no humanoid.*hips/);
  beast.dispose();
});

test('a bone map wins over the names, and the rest are still found', async () => {
  const variant = { fingers: true };
  const finger = nameOf(variant, 'leftHandIndex1');
  const expected = namesIn(variant).with(BONES.indexOf('leftHand'), finger);
  expect(await attach(variant, { bones: { leftHand: finger, hips: 'mixamorig:Hips' } })).toEqual(expected);
});

test.each([
  [{ without: 'leftHand' }, {}, /"__root__" is no humanoid: no bone was found for leftHand\./],
  [{ without: 'rightLowerLeg' }, {}, /no bone was found for rightLowerLeg, rightFoot\./],
  [{ without: 'Neck' }, {}, /no bone was found for head\./],
  [{ without: 'Spine', names: 'none' }, {}, /no bone was found for hips, leftUpperLeg/],
  [{}, { leftHand: 'Claw' }, /bones\.leftHand is "Claw", but/],
  [{}, { tail: 'mixamorig:Hips' }, /bones has no "tail"/],
  [{}, { leftHand: 'mixamorig:RightHand' }, /its leftHand does not hang from its leftLowerArm/],
])('the rig %j with the map %j is refused', async (variant, bones, message) => {
  await expect(attach(variant, { bones })).rejects.toThrow(message);
});

test.each([
  ['Mixamo in centimetres', 'left', { unit: 0.01, isZUp: true, fingers: true }],
  ['Unreal in an A-pose', 'right', { names: 'unreal', armDegrees: 45, twist: 'beside', root: true, isZUp: true }],
  ['VRM facing backwards, with long limbs', 'left', { names: 'vrm', yaw: Math.PI, legs: 1.25, arms: 1.2 }],
  ['Rigify with short limbs', 'right', { names: 'rigify', twist: 'in line', legs: 0.5, arms: 0.6 }],
  ['no names, 180 units tall', 'left', { names: 'none', unit: 0.01, isUnscaled: true, armDegrees: 35 }],
])('%s, in a %s-handed scene, is within every limit in every move', async (_, hand, variant) => {
  const { model, container } = await loadHumanoid(gyms[hand].scene, variant);
  const measures = await measureModel(gyms[hand], model);
  container.dispose();
  expect(Object.entries(measures).filter(([name, value]) => value > LIMITS[name])).toEqual([]);
});
