import { DEFAULT_PROFILE } from 'hotfoot';
import { distance, TICK } from 'hotfoot/math';
import { playground } from '../../support/playground.ts';
import { barrier, block, floor } from '../../support/shapes.ts';
import { createStage, figureOf } from './stage.ts';

/** A figure on a real player, 4 m short of an obstacle that begins at x = 0. */
async function runUpTo(obstacle, kind = 'runner') {
  const { scene, navigation, node } = await playground([floor([-6, 16]), obstacle]);
  const { body, input } = navigation.addPlayer(node([-4, 0, 0]));
  const tick = (keys) => {
    Object.assign(input, { jump: false, slide: false, ...keys }).move.set(1, 0, 0);
    navigation.update(TICK);
  };
  return { ...(await figureOf(await createStage(scene), kind, { body, navigation })), tick };
}

test.each([1.3, 1.8, 2.4, 3.3])('both hands hold the edge of a %d m ledge', async (height) => {
  const { body, draw, joint, tick } = await runUpTo(block([0, 20], [0, height], [-3, 3]));
  const takeOff = height > DEFAULT_PROFILE.reach ? -2 : -0.6;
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

describe.each(['runner', 'chaser', 'digger'])('the %s', (kind) => {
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
    expect(highest).toBeLessThan(DEFAULT_PROFILE.slideHeight);
  });
});

// Not the digger, whose pick reaches too far ahead.
describe.each(['runner', 'chaser'])('the %s', (kind) => {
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
