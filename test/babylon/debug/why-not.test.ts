import { Navigation } from 'hotfoot';
import { whyNot } from 'hotfoot/debug';
import { at, userScene } from '../navigation/support.ts';

const START = at(-7, 0, 0);
const WALKER = { jumpHeight: 0, reach: 0, slideLength: 0 };

/** `build` adds to a floor that ends at x = 10, and gives the target. */
async function ask(build, profile = {}, from = START) {
  const level = await userScene();
  const to = build(level);
  const navigation = await Navigation.bake(level.scene, { profile });
  return whyNot(navigation, from, to);
}

const ledge =
  (height) =>
  ({ box }) => {
    box([4, height, 4], at(5, height / 2, 0));
    return at(5, height, 0);
  };

const platform =
  (gap, top = 0) =>
  ({ box }) => {
    box([4, 1, 4], at(12 + gap, top - 0.5, 0));
    return at(12 + gap, top, 0);
  };

/** A wall 12 m high across the floor, with one opening that is off the straight line. */
const wall =
  ({ width = 2, height = 3, thickness = 0.4 }) =>
  ({ box }) => {
    const [south, north] = [3 - width / 2, 3 + width / 2];
    box([thickness, 12, south + 6], at(0, 6, (south - 6) / 2));
    box([thickness, 12, 6 - north], at(0, 6, (north + 6) / 2));
    box([thickness, 12 - height, width], at(0, (12 + height) / 2, 3));
    return at(8, 0, 0);
  };

const ramp =
  (degrees) =>
  ({ box }) => {
    const angle = (degrees * Math.PI) / 180;
    const [run, length] = [6 / Math.tan(angle), 6 / Math.sin(angle)];
    const middle = at(6 - run / 2 + 0.1 * Math.sin(angle), 3 - 0.1 * Math.cos(angle), 0);
    box([length, 0.2, 3], middle, { prepare: (mesh) => mesh.rotation.set(0, 0, angle) });
    box([3, 6, 3], at(7.5, 3, 0));
    return at(7.5, 6, 0);
  };

test.each([
  ['too-high', 0.3, ledge(4), {}, ledge(3.65)],
  ['too-high', 0.6, ledge(1), WALKER, ledge(0.38)],
  ['too-high', 0.35, ledge(1.5), { reach: 0 }, ledge(1.13)],
  ['too-far', 1.84, platform(6), {}, platform(4.05)],
  ['too-far', 25.84, platform(30), {}, platform(4.05)],
  ['too-far', 1, platform(7, -3.07), {}, platform(5.8, -3.07)],
  ['too-far', 1.84, platform(6, 2), {}, platform(3.9, 2)],
  ['too-far', 1, platform(1), WALKER, platform(0)],
  ['too-long-a-drop', 1.5, platform(0, -7.5), {}, platform(0, -5.95)],
  ['too-narrow', 0.14, wall({ width: 0.5 }), {}, wall({ width: 0.66 })],
  ['too-narrow', 0.44, wall({ width: 0.2 }), {}, wall({ width: 0.66 })],
  ['too-narrow', 0.54, wall({ width: 1.5 }), { ...WALKER, radius: 1, height: 2.9 }, wall({ width: 2.1 })],
  ['too-low', 0.2, wall({ height: 0.6 }), {}, wall({ height: 0.82 })],
  ['too-low', 0.3, wall({ height: 1.5 }), WALKER, wall({ height: 1.82 })],
  ['too-long-a-slide', 2, wall({ height: 1, thickness: 8 }), {}, wall({ height: 1, thickness: 5.3 })],
  ['too-steep', 10, ramp(55), WALKER, ramp(44)],
])('%s by %d, and no refusal once that is mended', async (reason, by, broken, profile, mended) => {
  const refusal = await ask(broken, profile);
  expect(refusal).toMatchObject({ reason, by: expect.closeTo(by, 1), path: { status: 'unreachable' } });
  expect(await ask(mended, profile)).toBeNull();
});

test('says it in a sentence, and gives the place and the route up to it', async () => {
  const refusal = await ask(ledge(4));
  expect(refusal.message).toBe('Too high by 0.3 m: the ledge is 4 m up, and the body gets up 3.7 m.');
  expect([refusal.from.y, refusal.at.y, refusal.to.y].map(Math.round)).toEqual([0, 4, 4]);
  expect(refusal.path.points.at(-1).y).toBeCloseTo(0);
});

test('blames the opening, though the route ends elsewhere', async () => {
  const { at: spot, path } = await ask(wall({ width: 0.5 }));
  expect(spot.z).toBeCloseTo(3, 0);
  expect(Math.abs(path.points.at(-1).z)).toBeLessThan(1);
});

test('of two barriers in a row, names the first', async () => {
  const refusal = await ask((level) => {
    wall({ width: 0.5 })(level);
    return ledge(4)(level);
  });
  expect(refusal.reason).toBe('too-narrow');
});

test('measures a slanting gap straight across', async () => {
  const refusal = await ask(({ box, floor }) => {
    floor.dispose();
    const prepare = (mesh) => mesh.rotation.set(0, -0.4, 0);
    const far = at(-7 + 12 * Math.cos(0.4), -0.5, 12 * Math.sin(0.4));
    box([6, 1, 14], at(-7, -0.5, 0), { prepare });
    box([6, 1, 14], far, { prepare });
    return at(far.x, 0, far.z);
  });
  expect(refusal).toMatchObject({ reason: 'too-far', measured: expect.closeTo(6, 1) });
});

test('a platform in the air is too high, and a sealed room is blocked', async () => {
  const floating = await ask(({ box }) => box([3, 0.2, 3], at(0, 4.9, 0)) && at(0, 5, 0));
  expect(floating).toMatchObject({ reason: 'too-high', by: expect.closeTo(1.3) });
  const sealed = await ask(({ box }) => {
    box([4, 0.2, 4], at(5, 2.6, 0));
    for (const side of [-1, 1]) {
      box([0.2, 2.5, 4], at(5 + 1.9 * side, 1.25, 0));
      box([4, 2.5, 0.2], at(5, 1.25, 1.9 * side));
    }
    return at(5, 0, 0);
  });
  expect(sealed).toMatchObject({ reason: 'blocked', by: 0 });
});

test('says what is wrong with an end where no body can stand', async () => {
  expect(await ask(() => at(0, 5, 0))).toMatchObject({ reason: 'off-ground', by: expect.closeTo(5, 1) });
  expect((await ask(() => START, {}, at(0, 5, 0))).message).toMatch(/^The start is off the ground, 5/);
  expect((await ask((level) => ledge(4)(level) && at(5, 0, 0))).message).toMatch(/^The target is inside a solid/);
  const underCover = await ask((level) => wall({ height: 1, thickness: 5 })(level) && at(0, 0, 3));
  expect(underCover).toMatchObject({ reason: 'too-low', by: expect.closeTo(0.8) });
});

test('names a shut door, a forbidden area, a disabled link and too much damage', async () => {
  const level = await userScene();
  const [to, top] = [wall({})(level), ledge(4)(level)];
  const navigation = await Navigation.bake(level.scene);
  const gate = Object.assign(level.box([0.3, 3, 2], at(0, 1.5, 3)), { name: 'gate' });
  const door = navigation.addDoor(gate);
  const shut = await whyNot(navigation, START, to);
  expect(shut).toMatchObject({ reason: 'shut-door', message: 'The door "gate" is shut.' });
  expect(shut.at.z).toBeCloseTo(3, -0.5);
  door.isOpen = true;
  navigation.addArea('fire', { min: at(-4, -1, -6), max: at(-2, 5, 6) }, { damagePerSecond: 100 });
  expect(await whyNot(navigation, START, to)).toBeNull();
  const forbidden = await whyNot(navigation, START, to, { areaCosts: { fire: Infinity } });
  expect(forbidden).toMatchObject({ reason: 'forbidden-area', message: 'The area "fire" is forbidden.' });
  expect(await whyNot(navigation, START, to, { damageBudget: 1 })).toMatchObject({ reason: 'too-much-damage' });
  navigation.addLink({ from: to, to: top, seconds: 1 }).isEnabled = false;
  expect(await whyNot(navigation, START, top)).toMatchObject({ reason: 'disabled-link' });
});

test('rejects a bad point by name', async () => {
  await expect(ask(() => at(Number.NaN, 0, 0))).rejects.toThrow(/^to must be/);
});
