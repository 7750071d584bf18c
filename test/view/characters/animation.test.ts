import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { distanceAcross, TICK, vec3 } from 'hotfoot/math';
import { STRIKE_LANDS_AT } from '../../../src/game/actor.ts';
import { createStage, figureOf } from './stage.ts';

let scene;
beforeAll(async () => {
  scene = await createStage();
});
afterAll(() => scene.getEngine().dispose());

test.each([
  ...[0.6, 1.5, 2.5, 4, 5, 6, 8].map((speed) => ['runner', speed]),
  ...[1, 3, 5].map((speed) => ['sand-creature', speed]),
])('the planted foot of the %s does not skate at %d m/s', async (kind, speed) => {
  const { play, joint } = await figureOf(scene, kind);
  play(30, { state: 'run', velocity: vec3(0, 0, speed) });
  const slips = [];
  let before = joint('toesLeft');
  for (let tick = 0; tick < 240; tick++) {
    play(1);
    const foot = joint('toesLeft');
    if (foot.y < 0.005 && before.y < 0.005) slips.push(distanceAcross(foot, before) / TICK);
    expect(foot.y).toBeGreaterThan(-0.01);
    before = foot;
  }
  expect(slips.length).toBeGreaterThan(30);
  const meanSlip = slips.reduce((sum, slip) => sum + slip) / slips.length;
  expect(meanSlip).toBeLessThan(0.03 * speed);
});

test('no change of clip makes a joint jump, even in the middle of another fade', async () => {
  const { body, mesh, draw, joint } = await figureOf(scene);
  const states = ['idle', 'run', 'jump', 'fall', 'climb', 'slide', 'dig', 'vault', 'wall-run', 'ride', 'link'];
  const joints = () => mesh.skeleton.bones.slice(1).map(({ name }) => joint(name));
  Object.assign(body, { velocity: vec3(0, -6, 6), grip: vec3(0, 2.4, 0.35) });
  for (const from of states) {
    for (const to of [...states, 'grab']) {
      body.state = from;
      draw(1, 0.06);
      const before = joints();
      if (to !== 'grab') body.state = to;
      // In a tenth of a millisecond nothing moves a centimetre, unless it pops.
      draw(1, 0.0001, to === 'grab' ? { name: to, progress: 0.3 } : undefined);
      expect(Math.max(...joints().map((at, index) => Vector3.Distance(at, before[index])))).toBeLessThan(0.01);
    }
  }
});

test('the jump follows the arc and not the clock', async () => {
  const { body, draw, joint } = await figureOf(scene);
  const footAt = (upwardSpeed, seconds) => {
    Object.assign(body, { state: 'jump', grounded: false, velocity: vec3(0, upwardSpeed, 0) });
    draw(1, seconds);
    return joint('footRight').y;
  };
  const pushingOff = footAt(7, 1);
  expect(footAt(0, TICK)).toBeGreaterThan(pushingOff + 0.2);
  expect(footAt(7, 3)).toBeCloseTo(pushingOff);
});

test.each([
  [9, true],
  [2, false],
])('touching down at %d m/s bends the knees: %s', async (speed, crouches) => {
  const { body, draw, play, joint } = await figureOf(scene);
  Object.assign(body, { state: 'fall', grounded: false, velocity: vec3(0, -speed, 0) });
  draw();
  play(9, { state: 'idle', grounded: true, velocity: vec3() });
  expect(joint('hips').y < 0.7).toBe(crouches);
  play(40);
  expect(joint('hips').y).toBeGreaterThan(0.9);
});

test('a state with no clip stands on the ground, and falls in the air', async () => {
  const handIn = async (state, grounded) => {
    const { play, joint } = await figureOf(scene);
    play(20, { state, grounded }, { name: 'juggle', progress: 0.5 });
    return joint('handLeft').asArray();
  };
  expect(await handIn('sulk', true)).toEqual(await handIn('idle', true));
  expect(await handIn('glide', false)).toEqual(await handIn('fall', false));
  expect(await handIn('glide', false)).not.toEqual(await handIn('idle', true));
});

test('the figure turns the short way, and equally fast at any frame rate', async () => {
  const headingAt = async (framesPerSecond) => {
    const { body, shown, draw } = await figureOf(scene);
    body.heading = 3;
    draw();
    body.heading = -3;
    for (let frame = 0; frame < framesPerSecond / 10; frame++) draw(1, 1 / framesPerSecond);
    return shown.heading;
  };
  const heading = await headingAt(30);
  expect(heading).toBeGreaterThan(3.1);
  expect(heading).toBeLessThan(2 * Math.PI - 3.01);
  expect(await headingAt(140)).toBeCloseTo(heading, 5);
});

test('stairs are taken as a slope', async () => {
  const { body, shown, draw, move } = await figureOf(scene);
  const rises = [];
  for (let tick = 0; tick < 60; tick++) {
    const before = shown.position?.y;
    move({ state: 'run', velocity: vec3(0, 0, 6) });
    body.position.y = 0.2 * Math.floor(tick / 4);
    draw();
    if (tick > 20) rises.push(shown.position.y - before);
    expect(Math.abs(shown.position.y - body.position.y)).toBeLessThan(0.2);
  }
  expect(Math.min(...rises)).toBeGreaterThan(0.01);
  expect(Math.max(...rises)).toBeLessThan(0.11);
});

test.each([2.5, -1])('on a ladder at %d m/s, one hand or the other always holds still', async (speed) => {
  const { play, joint } = await figureOf(scene);
  const hands = () => [joint('handLeft'), joint('handRight')];
  play(20, { state: 'ladder', grounded: false, velocity: vec3(0, speed, 0) });
  for (let tick = 0; tick < 90; tick++) {
    const before = hands();
    play(1);
    const travel = hands().map((hand, index) => Vector3.Distance(hand, before[index]));
    expect(Math.min(...travel)).toBeLessThan(0.25 * Math.abs(speed) * TICK);
  }
});

test('a digger swings its pick lower for a low block than for a high one', async () => {
  const lowestBlowAt = async (blockHeight) => {
    const { play, joint } = await figureOf(scene, 'digger');
    play(30, { state: 'dig', grip: vec3(0, blockHeight, 1) });
    const heights = Array.from({ length: 45 }, () => {
      play(1);
      return joint('handRight', new Vector3(0, -0.08, 0.5)).y;
    });
    return Math.min(...heights);
  };
  expect(await lowestBlowAt(-0.5)).toBeLessThan(0.6);
  expect(await lowestBlowAt(2.5)).toBeGreaterThan(1.4);
});

test('a grab glows with its arms up, and then strikes forwards as the game says it lands', async () => {
  const { mesh, play, joint } = await figureOf(scene, 'chaser');
  play(1);
  const plain = mesh.material;
  play(15, {}, { name: 'grab', progress: STRIKE_LANDS_AT / 2 });
  expect(joint('handLeft').y).toBeGreaterThan(1.6);
  expect(mesh.material).not.toBe(plain);
  play(1, {}, { name: 'grab', progress: STRIKE_LANDS_AT });
  expect(joint('handLeft').z).toBeGreaterThan(0.8);
  expect(mesh.material).toBe(plain);
});

test('the creature is under the sand before it rises and after it crumbles, and 3 m tall between', async () => {
  const { play, top, vertices } = await figureOf(scene, 'sand-creature');
  play(1, {}, { name: 'rise', progress: 0 });
  expect(top()).toBeLessThan(0);
  play(30);
  expect(top()).toBeCloseTo(3, 0.5);
  expect(Math.max(...vertices().map(({ x }) => Math.abs(x)))).toBeCloseTo(1, 0.5);
  play(30, {}, { name: 'crumble', progress: 1 });
  expect(top()).toBeLessThan(0);
});
