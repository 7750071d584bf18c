import { distance, TICK, vec3 } from 'hotfoot/math';
import { addMesh } from '../../../src/babylon/physics/colliders.ts';
import { HavokProbe } from '../../../src/babylon/physics/havok-probe.ts';
import { PlayerController } from '../../../src/core/agents/player-controller.ts';
import { Motor } from '../../../src/core/motor/motor.ts';
import { RUNNER } from '../../../src/core/motor/profile.ts';
import { barrier, block, floor, toMesh } from '../../support/shapes.ts';
import { createStage, puppet } from './stage.ts';

let scene;
let probe;
beforeEach(async () => {
  scene = await createStage();
  probe = new HavokProbe(scene);
});
afterEach(() => {
  probe.dispose();
  scene.getEngine().dispose();
});

/** A figure on the real motor, 4 m short of an obstacle that begins at x = 0. */
async function runUpTo(obstacle, kind = 'player') {
  addMesh(scene, toMesh(floor([-10, 20])));
  addMesh(scene, toMesh(obstacle));
  const controller = new PlayerController(new Motor(probe, RUNNER, vec3(-4, 0, 0)));
  const tick = (keys) => controller.tick({ move: { x: 1, z: 0 }, jump: false, slide: false, ...keys });
  return { ...(await puppet(scene, kind, controller.body)), tick };
}

test.each([1.3, 1.8, 2.4, 3.3])('both hands hold the edge of a %d m ledge', async (height) => {
  const { body, draw, joint, tick } = await runUpTo(block([0, 20], [0, height], [-3, 3]));
  const takeOff = height > RUNNER.reach ? -2 : -0.6;
  const misses = [];
  let hasJumped = false;
  let climbTicks = 0;
  for (let ticks = 0; ticks < 150; ticks++) {
    hasJumped ||= body.position.x > takeOff;
    tick({ jump: hasJumped });
    draw();
    // The hands take an eighth of a second to get there.
    if (body.state !== 'climb' || ++climbTicks < 8 || body.progress > 0.7) continue;
    for (const hand of [joint('handLeft'), joint('handRight')]) misses.push(Math.hypot(hand.x, hand.y - height));
  }
  expect(body.position.y).toBeCloseTo(height, 1);
  expect(misses.length).toBeGreaterThan(4);
  expect(Math.max(...misses)).toBeLessThan(0.07);
});

test('in slow motion a climb moves in every frame, and not once a tick', async () => {
  const { body, draw, joint, tick } = await runUpTo(block([0, 20], [0, 2.4], [-3, 3]));
  const framesPerTick = 4;
  const strides = [];
  for (let ticks = 0; ticks < 90; ticks++) {
    tick({ jump: body.position.x > -0.6 && body.position.x < 0 });
    for (let frame = 0; frame < framesPerTick; frame++) {
      const before = joint('hips');
      draw(frame / framesPerTick, TICK / framesPerTick);
      const isPullingUp = body.state === 'climb' && body.progress > 0.2 && body.progress < 0.6;
      if (isPullingUp) strides.push(distance(before, joint('hips')));
    }
  }
  expect(strides.length).toBeGreaterThan(40);
  expect(Math.max(...strides)).toBeLessThan(2 * Math.min(...strides));
});

describe.each(['player', 'chaser', 'digger'])('the %s', (kind) => {
  test.each([0.3, 5])('slides through %d m of tunnel without touching its roof', async (length) => {
    const { body, draw, vertices, tick } = await runUpTo(barrier([0, length], 0.85), kind);
    let highest = 0;
    for (let ticks = 0; ticks < 120; ticks++) {
      tick({ slide: body.position.x > -1.3 && body.position.x < -1 });
      draw();
      for (const { x, y } of vertices()) if (x > 0 && x < length) highest = Math.max(highest, y);
    }
    expect(body.position.x).toBeGreaterThan(length + 1);
    expect(highest).toBeGreaterThan(0.5);
    expect(highest).toBeLessThan(RUNNER.slideHeight);
  });
});

// Not the digger, whose pick reaches too far ahead.
describe.each(['player', 'chaser'])('the %s', (kind) => {
  test.each([-0.6, -0.32])('keeps its head out of the cover in a slide that starts at %d m', async (start) => {
    const { body, draw, vertices, tick } = await runUpTo(barrier([0, 3], 0.85), kind);
    let deepest = -Infinity;
    for (let ticks = 0; ticks < 90; ticks++) {
      tick({ slide: body.position.x > start && body.position.x < 0 });
      draw();
      if (body.state !== 'slide') continue;
      for (const { x, y } of vertices()) if (x < 3) deepest = Math.max(deepest, Math.min(x, y - 0.85));
    }
    expect(body.position.x).toBeGreaterThan(3);
    expect(deepest).toBeLessThan(0.1);
  });
});
