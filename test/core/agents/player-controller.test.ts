import { addBox } from '../../../src/babylon/physics/colliders.ts';
import { PlayerController } from '../../../src/core/agents/player-controller.ts';
import { Motor } from '../../../src/core/motor/motor.ts';
import { RUNNER } from '../../../src/core/motor/profile.ts';
import { TICK } from '../../../src/core/time.ts';
import { vec3 } from '../../../src/core/vec3.ts';
import { course, withoutRepeats } from '../../support/course.ts';
import { barrier, block, floor, slope } from '../../support/shapes.ts';

const ground = floor([-8, 20], 0, [-9, 9]);

/** Runs east from x = -4. `keys(body, tick)` says what else is pressed. */
async function play(solids, seconds, keys = () => ({}), options = {}) {
  const { probe } = await course(solids, options);
  const controller = new PlayerController(new Motor(probe, RUNNER, vec3(-4, 0, 0)));
  const { body } = controller;
  const states = [];
  let highest = 0;
  for (let tick = 0; tick * TICK < seconds; tick++) {
    controller.tick({ move: { x: 1, z: 0 }, jump: false, slide: false, ...keys(body, tick) });
    states.push(body.state);
    highest = Math.max(highest, body.position.y);
  }
  return { ...body.position, highest, states: withoutRepeats(states) };
}

/** Holds a key down from when the body passes `x`. */
function pressAt(key, x) {
  let isDown = false;
  return ({ position }) => {
    isDown ||= position.x > x;
    return { [key]: isDown };
  };
}

test("a jump peaks at the profile's height", async () => {
  expect((await play([ground], 1.5, pressAt('jump', -3))).highest).toBeCloseTo(RUNNER.jumpHeight, 2);
});

test('a jump pressed just before landing is kept, and one pressed long before is not', async () => {
  const jumpsWithSecondPressAt = async (second) => {
    const { states } = await play([ground], 2, (_, tick) => ({ jump: tick < 15 || tick >= second }));
    return states.filter((state) => state === 'jump').length;
  };
  expect([await jumpsWithSecondPressAt(36), await jumpsWithSecondPressAt(20)]).toEqual([2, 1]);
});

test('a jump just after an edge still counts, and one well after does not', async () => {
  const cliff = [floor([-8, 0])];
  expect((await play(cliff, 1.5, pressAt('jump', 0.6))).states).toContain('jump');
  expect((await play(cliff, 1.5, pressAt('jump', 1.4))).states).not.toContain('jump');
});

test.each([
  ['from the ground', 2.3, -0.6, ['run', 'climb', 'run']],
  ['out of a jump', 3.4, -2, ['run', 'jump', 'climb', 'run']],
])('a ledge is climbed %s', async (_, height, pressX, states) => {
  const end = await play([ground, block([0, 20], [0, height], [-9, 9])], 2.5, pressAt('jump', pressX));
  expect(end.states).toEqual(states);
  expect(end.y).toBeCloseTo(height);
});

test('the hands catch a balcony', async () => {
  expect((await play([ground, floor([0, 20], 3)], 2.5, pressAt('jump', -1.5))).y).toBeCloseTo(3);
});

test.each([
  ['a high wall', block([0, 20], [0, 4], [-9, 9])],
  ['a slope that is too steep', slope([0, 5], 7, [-9, 9])],
])('no amount of jumping gets up %s', async (_, solid) => {
  expect((await play([ground, solid], 6, (_, tick) => ({ jump: tick % 40 < 35 }))).highest).toBeLessThan(2);
});

test('a slide carries on to the end of a tunnel', async () => {
  const end = await play([ground, barrier([0, 6], 1)], 2.5, pressAt('slide', -1.5));
  expect(end.states).toEqual(['run', 'slide', 'run']);
  expect(end.x).toBeGreaterThan(7);
});

test('a slide into a dead end comes back out', async () => {
  const end = await play([ground, barrier([0, 3], 1), barrier([3, 4])], 4, ({ position }) => ({
    slide: position.x > -1 && position.x < -0.8,
  }));
  expect(end.states.at(-1)).not.toBe('slide');
  expect(end.x).toBeLessThan(0);
});

test('a moving platform carries a body', async () => {
  const furnish = (scene) =>
    addBox(
      scene,
      { centre: vec3(0, -0.5, 0), size: vec3(20, 1, 20) },
      { surface: { name: 'belt', speed: 1, drift: vec3(0, 0, 2) } },
    );
  const end = await play([floor([20, 22])], 1, () => ({ move: { x: 0, z: 0 } }), { furnish });
  expect(end.z).toBeCloseTo(2, 1);
  expect(end.states).toEqual(['idle']);
});
