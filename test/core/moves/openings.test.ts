import { course } from '../../support/course.ts';
import { block, floor } from '../../support/shapes.ts';

const WIDE = [-2, 2];
const NARROW = [-0.5, 0.5];
const START = [-2.3, 0, 1];
const ground = floor([-3, 4], 0, WIDE);
const gap = [floor([-3, 0], 0, WIDE), floor([3, 6], 0, WIDE)];
const slit = (xs) => [block(xs, [-3, 7], [-4, -0.5]), block(xs, [-3, 7], [0.5, 4])];
const windowAt = (xs, sill) => [ground, ...slit(xs), block(xs, [0, sill], NARROW), block(xs, [sill + 2.1, 7], NARROW)];

/** A walled storey whose only way in is a hole of 1 × 1 m in its floor. */
const loft = (ys) => [
  ground,
  block([-1, 0], ys, WIDE),
  block([1, 3], ys, WIDE),
  block([0, 1], ys, [-2, -0.5]),
  block([0, 1], ys, [0.5, 2]),
  ...[-1.2, 3].map((x) => block([x, x + 0.2], [2.1, 9], [-2.2, 2.2])),
  ...[-2.2, 2].map((z) => block([-1, 3], [2.1, 9], [z, z + 0.2])),
];

describe.each([0, 7, 10, 12])('placed by seed %i, a runner gets through 1 m', (seed) => {
  test.each([
    ['of a deep slit in mid-jump', [...gap, ...slit([0.8, 2.2])], START, [5, 0, 0]],
    ['of a passage with a gap in it', [...gap, ...slit([-1, 4])], START, [5, 0, 0]],
    ['of a slit before a catch', [gap[0], block([2.5, 5], [-2, 2], WIDE), ...slit([1.2, 1.4])], START, [4, 2, 0]],
    ['of an alley with a ledge', [gap[0], block([0, 3], [0, 3.3], WIDE), ...slit([-1.5, 1])], START, [2, 3.3, 0]],
    ['of a window', windowAt([0, 0.3], 2), START, [3, 0, 0]],
    ['of a hatch', loft([2.1, 2.4]), START, [2.2, 2.4, 0]],
    ['of a chimney', loft([2, 3.4]), START, [2.2, 3.4, 0]],
    ['of a hatch, downwards', loft([3, 3.3]), [2.2, 3.3, 0], START],
  ])('%s', async (_, solids, from, to) => {
    expect((await course(solids, { seed })).run(from, to)).toMatchObject({ status: 'found', arrived: true });
  });
});
