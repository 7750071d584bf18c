import { length2d, vec3 } from 'hotfoot/math';
import { Controller } from '../../../src/view/input/controller.ts';
import { withoutDeadZone } from '../../../src/view/input/gamepad.ts';
import { steer } from '../../../src/view/input/steer.ts';

test('a tap between two ticks shows in exactly one', () => {
  const controller = new Controller();
  controller.set('jump', true);
  controller.set('jump', false);
  expect([controller.take('jump'), controller.take('jump')]).toEqual([true, false]);
});

test('a diagonal is no faster, and half a tilt is half the speed', () => {
  const speed = (right, forward) => {
    const { x, z } = steer(vec3(), right, forward, 2);
    return length2d(x, z);
  };
  expect(speed(1, 1)).toBeCloseTo(1);
  expect(speed(0, 0.5)).toBeCloseTo(0.5);
});

test('a worn stick at rest does nothing, and still reaches full tilt', () => {
  expect(withoutDeadZone(0.1, -0.1)).toEqual([0, 0]);
  expect(withoutDeadZone(0.2, 0)[0]).toBeLessThan(0.05);
  expect(withoutDeadZone(0, -1)).toEqual([0, -1]);
});
