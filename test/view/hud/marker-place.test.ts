import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { vec3 } from 'hotfoot/math';
import { placeOnScreen } from '../../../src/view/hud/marker-place.ts';

// Looks along -Z with a right angle of view, so +X is to the right.
const view = Matrix.LookAtRH(Vector3.Zero(), new Vector3(0, 0, -1), Vector3.Up());
const { m } = view.multiply(Matrix.PerspectiveFovRH(Math.PI / 2, 1, 0.1, 100));

test.each([
  ['in view, up and to the right', vec3(5, 2, -10), 0.5, -0.2, true],
  ['off to the left', vec3(-30, 0, -10), -1, 0, false],
  ['overhead', vec3(0, 30, -10), 0, -1, false],
  ['straight behind', vec3(0, 0, 10), 0, 1, false],
  ['behind the right shoulder', vec3(10, 0, 10), Math.SQRT1_2, Math.SQRT1_2, false],
])('a point %s', (_, point, x, y, isInView) => {
  expect(placeOnScreen(point, m)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y), isInView });
});
