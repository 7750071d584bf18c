import earcut from 'earcut';

type Point = readonly number[];

/** Splits a polygon into triangles that face as it does, and gives their corners as places in its list. */
export function triangulate(corners: readonly Point[]): number[] {
  if (corners.length === 3) return [0, 1, 2];
  const flat = flattened(corners);
  const turn = (a: number, b: number, c: number): number =>
    (flat[b][0] - flat[a][0]) * (flat[c][1] - flat[a][1]) - (flat[b][1] - flat[a][1]) * (flat[c][0] - flat[a][0]);
  const fan = corners.slice(2).map((_, at) => [0, at + 1, at + 2]);
  // A fan is what other programs make of a quad that is not flat, so it comes first.
  if (fan.every(([a, b, c]) => turn(a, b, c) >= 0)) return fan.flat();
  const ears = earcut(flat.flat());
  for (let at = 0; at < ears.length; at += 3) {
    if (turn(ears[at], ears[at + 1], ears[at + 2]) < 0) [ears[at], ears[at + 1]] = [ears[at + 1], ears[at]];
  }
  return ears;
}

/** The polygon on the plane of two axes where it looks largest, running anticlockwise. */
function flattened(corners: readonly Point[]): Point[] {
  const areas = [0, 1, 2].map((axis) => {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    return corners.reduce((sum, from, at) => {
      const to = corners[(at + 1) % corners.length];
      return sum + (from[u] - to[u]) * (from[v] + to[v]);
    }, 0);
  });
  const sizes = areas.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return corners.map((corner) => [corner[(axis + 1) % 3] * Math.sign(areas[axis]), corner[(axis + 2) % 3]]);
}
