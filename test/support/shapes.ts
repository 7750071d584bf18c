// Closed solids for test courses, as lists of triangles. Ranges are [low, high], in metres.
import { seededRandom } from '../../src/core/random.ts';

/** Each face as four of the eight corners, anticlockwise from outside. Bit 0 of a corner is X, bit 1 Y, bit 2 Z. */
const QUADS = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];

function hexahedron(cornerAt) {
  const corner = (bits) => cornerAt(bits & 1, (bits >> 1) & 1, bits >> 2);
  return QUADS.flatMap(([a, b, c, d]) => [[a, b, c].map(corner), [a, c, d].map(corner)]);
}

export const block = (xs, ys, zs) => hexahedron((x, y, z) => [xs[x], ys[y], zs[z]]);

export const floor = (xs, top = 0, zs = [-3, 3]) => block(xs, [top - 0.3, top], zs);

/** A wedge that rises along X from the ground to `top`. */
export const slope = (xs, top, zs = [-1, 1]) => hexahedron((x, y, z) => [xs[x], y ? x * top : -0.3, zs[z]]);

/** Blocks the whole course from `clearance` upwards. */
export const barrier = (xs, clearance = 0, zs = [-9, 9]) => block(xs, [clearance, 8], zs);

export const door = (xs, [left, right]) => [...barrier(xs, 0, [-9, left]), ...barrier(xs, 0, [right, 9])];

export function steps({ count, rise, tread }, zs = [-1, 1]) {
  return Array.from({ length: count }, (_, i) => block([i * tread, (i + 1) * tread], [0, (i + 1) * rise], zs)).flat();
}

export const insideOut = (triangles) => triangles.map((corners) => corners.toReversed());

export function toMesh(triangles) {
  const positions = triangles.flat(2);
  return { positions, indices: Array.from({ length: positions.length / 3 }, (_, i) => i) };
}

/** A 16 m yard with seeded crates, walls and raised slabs, some of which overlap. */
export function clutter(seed, count = 14) {
  const random = seededRandom(seed);
  const span = (longest) => {
    const start = random() * 12 - 7;
    return [start, start + 0.3 + random() * longest];
  };
  const solids = Array.from({ length: count }, (_, index) => {
    const bottom = index % 4 === 0 ? 0.9 + random() : 0;
    return block(span(3), [bottom, bottom + 0.3 + random() * 3], span(3));
  });
  return [floor([-8, 8], 0, [-8, 8]), ...solids];
}

/** The same yard with each solid turned, and every third one tilted. */
export function jumble(seed, count = 14) {
  const random = seededRandom(seed + 1000);
  const [ground, ...solids] = clutter(seed, count);
  const turned = ([a, b], angle) => [
    a * Math.cos(angle) - b * Math.sin(angle),
    a * Math.sin(angle) + b * Math.cos(angle),
  ];
  const tumble = (solid, index) => {
    const [pivot, yaw, tilt] = [solid[0][0], random() * Math.PI, index % 3 === 0 ? random() - 0.5 : 0];
    const moved = (corner) => {
      const [x, y, z] = corner.map((value, axis) => value - pivot[axis]);
      const [tiltedX, tiltedY] = turned([x, y], tilt);
      const [turnedX, turnedZ] = turned([tiltedX, z], yaw);
      return [pivot[0] + turnedX, pivot[1] + tiltedY, pivot[2] + turnedZ];
    };
    return solid.map((corners) => corners.map(moved));
  };
  return [ground, ...solids.map(tumble)];
}
