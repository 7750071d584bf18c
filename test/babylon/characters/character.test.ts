import '@babylonjs/core/Animations/animatable.js';
import { readFileSync } from 'node:fs';
import { Bone } from '@babylonjs/core/Bones/bone.js';
import { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { Character } from 'hotfoot/characters';
import { distanceAcross } from 'hotfoot/math';
import { addChaser } from '../../../docs/examples/character.ts';
import { loadHumanoid, writeHumanoid } from '../../support/humanoids.ts';
import { block } from '../../support/shapes.ts';
import { positionOf, yard } from './support.ts';

const LEDGE = block([3, 10], [0, 2.2], [-3, 3]);
const degreesBetween = (a, b) => (360 / Math.PI) * Math.acos(Math.min(1, Math.abs(Quaternion.Dot(a, b))));

/** How near the edge of `LEDGE` the left hand stays, once the agent has hold. */
function watchClimb({ run, at }, owner, handAt) {
  const gaps = [];
  owner.setTarget(at([6, 2.2, 0]));
  run(4, () => {
    const { state, progress } = owner.body;
    const { x, y } = handAt();
    if (state === 'climb' && progress > 0.1 && progress < 0.7) gaps.push(Math.hypot(x - 3, y - 2.2));
  });
  expect(gaps.length).toBeGreaterThan(10);
  return Math.max(...gaps);
}

test("the manual's program climbs a ledge by its hands", async () => {
  const ground = await yard([LEDGE]);
  const [manual, program] = ['characters.md', 'examples/character.ts'].map((path) =>
    readFileSync(new URL(`../../../docs/${path}`, import.meta.url), 'utf8'),
  );
  expect(manual).toContain(program);
  const url = `data:model/gltf-binary;base64,${Buffer.from(await writeHumanoid()).toString('base64')}`;
  const { owner, bones } = await addChaser(ground.navigation, url, ground.node([1, 0, 0]));
  expect(watchClimb(ground, owner, () => positionOf(bones.leftHand))).toBeLessThan(0.08);
});

test('the pose is the same whether the model is the node, a turned child of it, or loose', async () => {
  const poses = [];
  for (const kind of ['node', 'child', 'loose']) {
    const { navigation, model, node, at, run, bone } = await yard();
    const holder = kind === 'node' ? model : node([0, 0, 0]);
    if (kind === 'child') Object.assign(model, { parent: holder, position: at([0, -0.9, 0]) }).rotate(Vector3.Up(), 2);
    if (kind === 'loose') model.position = at([40, 7, 0]);
    const agent = navigation.addAgent(holder, { originHeight: kind === 'child' ? 0.9 : 0 });
    await Character.attach(agent, model);
    agent.setTarget(at([5, 0, 1]));
    run(3);
    expect(distanceAcross(positionOf(model), agent.position)).toBeLessThan(0.01);
    expect(positionOf(bone('leftFoot')).y).toBeCloseTo(0.09, 2);
    poses.push(positionOf(bone('leftHand')));
  }
  // They breathe out of step.
  for (const pose of poses) expect(Vector3.Distance(pose, poses[0])).toBeLessThan(0.06);
});

test('a skeleton with no nodes is posed too', async () => {
  const ground = await yard([LEDGE]);
  const { scene, container, navigation } = ground;
  const mesh = CreateBox('figure', {}, scene);
  mesh.skeleton = new Skeleton('figure', 'figure', scene);
  for (const bone of container.skeletons[0].bones) {
    const parent = mesh.skeleton.bones.find(({ name }) => name === bone.getParent()?.name);
    new Bone(bone.name, mesh.skeleton, parent, bone.getRestMatrix().clone());
  }
  const { owner, bones } = await Character.attach(navigation.addAgent(mesh, { originHeight: 0 }), mesh);
  const handAt = () => {
    mesh.skeleton.prepare(true);
    return bones.leftHand.getAbsolutePosition(mesh);
  };
  expect(watchClimb(ground, owner, handAt)).toBeLessThan(0.08);
});

test('feet that hang from the root stay on their legs, in our clips and its own', async () => {
  const variant = { root: true, hasLooseFeet: true, clips: { Idle: ['leftFoot', 0.3] } };
  const { attach, run, at, bone, groups } = await yard([LEDGE], variant);
  const [knee, foot] = [bone('leftLowerLeg'), bone('leftFoot')];
  const rest = foot.position.clone();
  const ankle = Vector3.TransformCoordinates(positionOf(foot), knee.computeWorldMatrix(true).clone().invert());
  const character = await attach();
  const [{ value }] = groups.Idle.targetedAnimations[0].animation.getKeys();
  expect(degreesBetween(foot.rotationQuaternion, value)).toBeLessThan(0.5);
  character.owner.setTarget(at([6, 2.2, 0]));
  run(4, () => {
    const onLeg = Vector3.TransformCoordinates(ankle, knee.getWorldMatrix());
    expect(Vector3.Distance(positionOf(foot), onLeg)).toBeLessThan(0.001);
  });
  expect(positionOf(foot).y).toBeCloseTo(2.29, 2);
  character.dispose();
  expect(Vector3.Distance(foot.position, rest)).toBeLessThan(0.001);
});

test('copies of one model move apart from each other', async () => {
  const ground = await yard([LEDGE], { clips: { Idle: ['leftUpperArm', 1] } });
  const [still, climbing] = await Promise.all(
    [-5, -2].map((x) => {
      const [model] = ground.container.instantiateModelsToScene().rootNodes;
      model.position.x = x;
      return Character.attach(ground.navigation.addAgent(model), model);
    }),
  );
  expect(watchClimb(ground, climbing.owner, () => positionOf(climbing.bones.leftHand))).toBeLessThan(0.08);
  expect(positionOf(still.bones.leftFoot).x).toBeCloseTo(-5, 0);
  const [{ value }] = ground.groups.Idle.targetedAnimations[0].animation.getKeys();
  expect(degreesBetween(still.bones.leftUpperArm.rotationQuaternion, value)).toBeLessThan(0.5);
});

describe("the user's own clips", () => {
  const clips = { Wave: ['leftLowerArm', 2], Idle_A: ['leftUpperArm', 1], 'Armature|Running': ['leftUpperArm', -1] };
  const turnOf = (group) => group.targetedAnimations[0].animation.getKeys()[0].value;

  test.each([
    ['found by name', () => []],
    ['given to attach', (animations) => [{ animations }]],
    ['given to the agent', (animations) => [{}, { animations }]],
  ])('win where they have them, and ours fill the rest: %s', async (_, argumentsFor) => {
    const ground = await yard([LEDGE], { clips });
    const { attach, groups, bone, run, at } = ground;
    const animations = { idle: groups.Idle_A, run: groups['Armature|Running'] };
    const { owner } = await attach(...argumentsFor(animations));
    const offBy = (group) => degreesBetween(bone('leftUpperArm').rotationQuaternion, turnOf(group));
    run(0.5);
    expect(groups.Wave.isStarted).toBe(false);
    expect(offBy(animations.idle)).toBeLessThan(0.5);
    owner.setTarget(at([2, 0, 0]));
    run(0.6);
    expect(offBy(animations.run)).toBeLessThan(0.5);
    expect(watchClimb(ground, owner, () => positionOf(bone('leftHand')))).toBeLessThan(0.08);
  });

  test('play in Babylon only in their own states, and a render does not undo the pose', async () => {
    const { attach, groups, scene, run, at, poseOf } = await yard([LEDGE], { clips });
    new FreeCamera('eye', Vector3.Zero(), scene);
    const [idle, running] = [groups.Idle_A, groups['Armature|Running']];
    const { owner } = await attach({}, { animations: { idle, run: running } });
    const playing = {};
    owner.setTarget(at([6, 2.2, 0]));
    run(4, () => {
      const before = poseOf();
      scene.render();
      expect(poseOf()).toEqual(before);
      playing[owner.state] = [idle.isPlaying, running.isPlaying];
    });
    expect(playing).toMatchObject({ idle: [true, false], run: [false, true], climb: [false, false] });
  });

  test('are left out by an empty list, and play as actions', async () => {
    const { attach, groups, bone, run } = await yard([], { clips });
    const character = await attach({ animations: { wave: groups.Wave } });
    const offBy = (key, group) => degreesBetween(bone(key).rotationQuaternion, turnOf(group));
    character.play('wave');
    run(0.5);
    expect(offBy('leftLowerArm', groups.Wave)).toBeLessThan(0.5);
    run(1);
    expect(offBy('leftLowerArm', groups.Wave)).toBeGreaterThan(20);
    expect(offBy('leftUpperArm', groups.Idle_A)).toBeGreaterThan(20);
    expect(() => character.play('juggle')).toThrow(/"juggle".*idle.*wave/);
  });
});

test.each([
  ['link', {}, /^link$/],
  ['zip', {}, /^(jump|fall)$/],
  ['zip', { zip: 'link' }, /^zip$/],
])('the state %s with the animations %j hangs with its node, and plays %s', async (state, animations, clip) => {
  const { attach, navigation, at, run, bone } = await yard([block([6, 10], [0, 9], [-3, 3])]);
  navigation.addLink({
    from: at([0, 0, 0]),
    to: at([8, 9, 0]),
    seconds: 2,
    state,
    traverse: () => new Promise(() => {}),
  });
  const character = await attach({ animations });
  const { owner } = character;
  owner.setTarget(at([9, 9, 0]));
  run(2);
  owner.node.position.set(2, 5, 0);
  run(0.5);
  expect(owner.state).toBe(state);
  expect(character.clip).toMatch(clip);
  expect(Vector3.Distance(positionOf(bone('Hips')), at([2, 6, 0]))).toBeLessThan(0.2);
});

test('while its owner is disabled, the bones are left alone', async () => {
  const { attach, run, poseOf } = await yard();
  const { owner } = await attach();
  owner.isEnabled = false;
  const before = poseOf();
  run(0.5);
  expect(poseOf()).toEqual(before);
  owner.isEnabled = true;
  run(0.5);
  expect(poseOf()).not.toEqual(before);
});

test.each([
  ['itself', ({ character }) => character.dispose()],
  ['the agent', ({ character }) => character.owner.dispose()],
  ['the node', ({ character }) => character.owner.node.dispose()],
  ['the navigation', ({ navigation }) => navigation.dispose()],
  ['the model', ({ model }) => model.dispose()],
  ['the scene', ({ scene }) => scene.dispose()],
])('disposing of %s ends the character, and leaves the model at rest', async (_, dispose) => {
  const ground = await yard();
  const rotation = ground.bone('leftUpperArm').rotationQuaternion;
  const rest = rotation.clone();
  const character = await ground.attach({ scale: 2 });
  expect(degreesBetween(rotation, rest)).toBeGreaterThan(45);
  dispose({ ...ground, character });
  expect(character.isDisposed).toBe(true);
  expect(ground.model.scaling.y).toBe(1);
  if (!ground.model.isDisposed()) expect(degreesBetween(rotation, rest)).toBeLessThan(0.1);
});

test('a second character replaces the first, and a model serves one owner', async () => {
  const { attach, model, bone, navigation, node } = await yard();
  const first = await attach({ scale: 2 });
  const second = await Character.attach(first.owner, model, { scale: 1.5 });
  expect([first.isDisposed, second.isDisposed, model.scaling.y]).toEqual([true, false, 1.5]);
  expect(positionOf(bone('leftFoot')).y).toBeCloseTo(1.5 * 0.09, 2);
  await expect(Character.attach(navigation.addAgent(node([2, 0, 0])), model)).rejects.toThrow(
    /already has a character/,
  );
});

test('a wrong argument is named, and changes nothing', async () => {
  const { attach, model, scene, poseOf, groups } = await yard([], { clips: { Wave: ['Head', 1] } });
  const stranger = await loadHumanoid(scene, { clips: { Idle: ['Head', 1] } });
  const character = await attach();
  const { owner } = character;
  const before = poseOf();
  const cases = [
    [[undefined, model], /owner must be an agent or a player/],
    [[owner, 'model.glb'], /model must be a TransformNode/],
    [[owner, CreateBox('crate', {}, scene)], /"crate" is no humanoid: no bone was found for hips/],
    [[owner, model, null], /options must be an object/],
    [[owner, model, { sclae: 2 }], /no option "sclae"/],
    [[owner, model, { scale: 0 }], /scale must be a number above 0/],
    [[owner, model, { turnRate: Number.NaN }], /turnRate/],
    [[owner, model, { animations: { run: 3 } }], /animations\.run must be an AnimationGroup/],
    [[owner, model, { animations: { idle: stranger.groups.Idle } }], /animations\.idle moves no bone of this model/],
    [[owner, model, { scale: 3, animations: { zip: 'fly' } }], /animations\.zip is "fly"/],
    [[owner, model, { animations: { zip: { group: groups.Wave, drive: { by: 'height' } } } }], /zip\.drive\.metres/],
  ];
  for (const [given, message] of cases) await expect(Character.attach(...given)).rejects.toThrow(message);
  expect([character.isDisposed, model.scaling.y, poseOf()]).toEqual([false, 1, before]);
});
