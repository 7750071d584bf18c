import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { Character } from 'hotfoot/characters';
import { loadHumanoid } from '../../support/humanoids.ts';
import { block } from '../../support/shapes.ts';
import { positionOf, yard } from './support.ts';

test.each([true, false])('the head turns to the target, right-handed: %s', async (isRightHanded) => {
  const { scene, navigation, node, run, at } = await yard();
  scene.useRightHandedSystem = isRightHanded;
  const { model, bone } = await loadHumanoid(scene);
  const head = bone('Head');
  const face = Vector3.TransformNormal(Vector3.Forward(), head.computeWorldMatrix(true).clone().invert());
  const agent = navigation.addAgent(node([0, 0, 0]), { stopDistance: 9 });
  const character = await Character.attach(agent, model);
  const yawAfter = (change) => {
    change();
    run(1, () => Object.assign(agent, { heading: 0 }));
    const { x, z } = head.getDirection(face);
    return Math.atan2(x, z);
  };
  // The idle clip looks about by 0.21 radians.
  expect(Math.abs(yawAfter(() => agent.setTarget(at([2, 0, 2]))) - Math.PI / 4)).toBeLessThan(0.25);
  const lookAt = (lookTarget) => () => Object.assign(character, { lookTarget });
  expect(Math.abs(yawAfter(lookAt(node([-2, 0, 2]))) + Math.PI / 4)).toBeLessThan(0.25);
  expect(Math.abs(yawAfter(lookAt(null)))).toBeLessThan(0.25);
  expect(lookAt({ x: 1 })).toThrow(/lookTarget/);
});

test('each hand finds an edge that slopes', async () => {
  const ledge = block([3, 10], [0, 2.2], [-3, 3]);
  const tilted = ledge.map((corners) => corners.map(([x, y, z]) => [x, y > 0 ? 2.1 + 0.3 * z : y, z / 2]));
  const { attach, run, bone } = await yard([tilted], {}, { isPlayer: true });
  const { owner } = await attach();
  const gaps = [];
  owner.input.move.set(1, 0, 0);
  run(2.5, () => {
    const { state, progress, position } = owner.body;
    owner.input.jump = position.x > 2.3;
    if (state !== 'climb' || progress < 0.15 || progress > 0.7) return;
    for (const { x, y, z } of ['leftHand', 'rightHand'].map((key) => positionOf(bone(key)))) {
      gaps.push(Math.hypot(x - 3, y - 2.1 - 0.6 * z));
    }
  });
  expect(gaps.length).toBeGreaterThan(10);
  expect(Math.max(...gaps)).toBeLessThan(0.06);
});

test.each([0.25, 0.37])("a hand holds one of a ladder's own rungs, %d m apart, up and down", async (spacing) => {
  const { attach, run, bone, scene, node, at, navigation } = await yard([block([3, 10], [0, 8], [-3, 3])]);
  const ladder = node([2.9, 0, 0]);
  const heights = Array.from({ length: 8 / spacing }, (_, rung) => 0.11 + rung * spacing);
  const add = (size, point) => Object.assign(CreateBox('part', size, scene), { parent: ladder, position: at(point) });
  for (const y of heights) add({ width: 0.03, height: 0.03, depth: 0.5 }, [0, y, 0]);
  for (const z of [-0.25, 0.25]) add({ width: 0.05, height: 8, depth: 0.05 }, [0, 4, z]);
  navigation.addLadder(ladder);
  const { owner } = await attach();
  const gaps = [];
  for (const goal of [at([6, 8, 0]), at([0, 0, 0])]) {
    owner.setTarget(goal);
    run(6, () => {
      if (owner.state !== 'ladder' || owner.position.y < 1 || owner.position.y > 5.5) return;
      const wrists = ['leftHand', 'rightHand'].map((key) => positionOf(bone(key)));
      gaps.push(Math.min(...wrists.flatMap(({ x, y }) => heights.map((rung) => Math.hypot(x - 2.9, y - rung)))));
    });
  }
  expect(gaps.length).toBeGreaterThan(150);
  expect(Math.max(...gaps)).toBeLessThan(0.06);
});
