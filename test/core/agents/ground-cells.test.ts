import { GroundCells } from '../../../src/core/agents/navigator/ground-cells.ts';
import { distance, vec3 } from '../../../src/core/vec3.ts';
import { boundsOf } from '../../../src/core/world/geometry/triangles.ts';
import { addMesh } from '../../support/physics/colliders.ts';
import { HavokProbe } from '../../support/physics/havok-probe.ts';
import { bakeNavigator, sceneForFile } from '../../support/scene.ts';
import { floor, toMesh } from '../../support/shapes.ts';

let cells;
const at = (x, z) => cells.cellAt(vec3(x, 0, z));

// A floor, a second one a jump away, and a third out of reach.
beforeAll(async () => {
  const scene = await sceneForFile();
  const mesh = toMesh([floor([-10, 0]), floor([2, 6]), floor([16, 19])].flat());
  addMesh(scene, mesh);
  cells = new GroundCells(bakeNavigator(new HavokProbe(scene), { bounds: boundsOf(mesh) }));
});

test('goes from a point to its cell and back', () => {
  const cell = at(-4.2, 1.3);
  expect(distance(cells.pointOf(cell), vec3(-4.2, 0, 1.3))).toBeLessThan(0.36);
  expect(cells.cellAt(cells.pointOf(cell))).toBe(cell);
  expect(at(11, 0)).toBeUndefined();
});

test('a cell in the open has eight neighbours, or four without diagonals', () => {
  const cell = at(-5.25, 0.25);
  expect(cells.neighboursOf(cell)).toHaveLength(8);
  expect(new Set(cells.neighboursOf(cell, { diagonals: false }))).toEqual(
    new Set([at(-5.75, 0.25), at(-4.75, 0.25), at(-5.25, -0.25), at(-5.25, 0.75)]),
  );
});

test('takes the fewest steps', () => {
  const [start, target] = [at(-8.25, -1.25), at(-3.25, 1.75)];
  expect(cells.findPath(start, target)).toHaveLength(1 + 10);
  expect(cells.findPath(start, target, { diagonals: false })).toHaveLength(1 + 10 + 6);
  expect(cells.findPath(start, start)).toEqual([start]);
});

test('a jump is one step, and ground out of reach has no path', () => {
  const path = cells.findPath(at(-3, 0), at(5, 0));
  for (const [index, cell] of path.slice(1).entries()) expect(cells.neighboursOf(path[index])).toContain(cell);
  expect(path.at(-1)).toBe(at(5, 0));
  expect(cells.findPath(at(-3, 0), at(17, 0))).toBeUndefined();
});

test('a flood fills what can be reached', () => {
  const filled = cells.floodFill(at(-3, 0));
  expect(filled).toContain(at(5, 0));
  expect(filled).not.toContain(at(17, 0));
});

test('early exit visits fewer cells, and finds the same path', () => {
  const [start, target] = [at(-8, 0), at(-6, 0)];
  const [early, full] = [true, false].map((earlyExit) => cells.breadthFirst(start, target, { earlyExit }));
  expect([early.step(Infinity), full.step(Infinity)]).toEqual(['found', 'found']);
  expect(full.expansions).toBe(cells.floodFill(start).length);
  expect(early.expansions).toBeLessThan(full.expansions / 2);
  expect(early.pathTo(target)).toEqual(full.pathTo(target));
});

test.each([-1, 0.5, 1e9, undefined])('refuses %s as a cell', (cell) => {
  expect(() => cells.pointOf(cell)).toThrow('There is no ground cell');
  expect(() => cells.floodFill(cell)).toThrow('There is no ground cell');
  expect(() => cells.breadthFirst(at(-3, 0), cell)).toThrow('There is no ground cell');
});
