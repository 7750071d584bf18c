import fc from 'fast-check';
import { Navigation } from 'hotfoot';
import { distance } from 'hotfoot/math';
import { at, userScene } from './support.ts';

/** The floor, a second one a jump away, and a tower out of reach. */
async function bakeCourse() {
  const level = await userScene();
  level.box([4, 1, 10], at(14, -0.5, 0));
  level.box([2, 8, 4], at(0, 4, 0));
  const navigation = await Navigation.bake(level.scene);
  const cellAt = (x, y, z) => navigation.cells.cellAt(at(x, y, z));
  return { ...level, navigation, cells: navigation.cells, cellAt };
}

test('A* is as cheap as Dijkstra with no more work, and breadth-first takes the fewest steps', async () => {
  const { cells, cellAt } = await bakeCourse();
  const cell = fc.constantFrom(...cells.floodFill(cellAt(-8, 0, 0)));
  const compare = (start, target, stride) => {
    const [aStar, dijkstra, breadth] = ['a-star', 'dijkstra', 'breadth-first'].map((method) => {
      const search = cells.search(start, target, { method });
      while (search.path === null) search.step(stride);
      expect(search.path.status).toBe('found');
      expect(distance(search.path.points.at(-1), cells.pointOf(target))).toBeLessThan(0.01);
      return search;
    });
    expect(aStar.costOf(target)).toBeCloseTo(dijkstra.costOf(target), 4);
    expect(aStar.expansions).toBeLessThanOrEqual(dijkstra.expansions);
    expect(breadth.pathTo(target).length).toBeLessThanOrEqual(dijkstra.pathTo(target).length);
  };
  fc.assert(fc.property(cell, cell, fc.integer({ min: 1, max: 300 }), compare), { seed: 1, numRuns: 30 });
});

test('shows its sets at each step, and an agent runs the path that it ends in', async () => {
  const { navigation, cells, cellAt, node, renderUntil } = await bakeCourse();
  const start = cellAt(-8, 0, 0);
  const search = cells.search(start, cellAt(14, 0, 0));
  expect(search.step()).toBe('searching');
  expect([search.current, search.closedCells(), search.openCells().length]).toEqual([start, [start], 8]);
  search.step(Infinity);
  expect(search.path.steps.map(({ move }) => move)).toContain('jump');
  const agent = navigation.addAgent(node(cells.pointOf(start)));
  agent.followPath(search.path);
  renderUntil(() => agent.status === 'arrived');
  expect(distance(agent.position, at(14, 0, 0))).toBeLessThan(0.8);
});

test('ends short of a target that is out of reach or beyond the budget', async () => {
  const { cells, cellAt } = await bakeCourse();
  const [tower, far] = [
    cells.search(cellAt(-8, 0, 0), cellAt(0, 8, 0)),
    cells.search(cellAt(-8, 0, 0), cellAt(8, 0, 0), { budget: 5 }),
  ];
  expect([tower.step(Infinity), tower.path.status]).toEqual(['exhausted', 'unreachable']);
  expect([far.step(Infinity), far.path.status]).toEqual(['out-of-budget', 'out-of-budget']);
});

test('refuses wrong options by name, and to go on after an edit', async () => {
  const { cells, cellAt, box } = await bakeCourse();
  const ends = [cellAt(-8, 0, 0), cellAt(8, 0, 0)];
  for (const [name, value] of Object.entries({ method: 'astar', heuristicWeight: -1, budget: Number.NaN })) {
    expect(() => cells.search(...ends, { [name]: value })).toThrow(name);
  }
  const search = cells.search(...ends);
  box([1, 1, 1], at(-4, 0.5, 0));
  cellAt(0, 0, 4);
  expect(() => search.step()).toThrow('The level has changed');
});

test('no search passes a shut door', async () => {
  const { navigation, cells, cellAt, box } = await bakeCourse();
  const door = navigation.addDoor(box([0.4, 9, 12], at(5, 4.5, 0)));
  const findings = () => {
    const [start, target] = [cellAt(-8, 0, 0), cellAt(8, 0, 0)];
    const methods = ['a-star', 'dijkstra', 'breadth-first'];
    const stepped = methods.map((method) => cells.search(start, target, { method }).step(Infinity) === 'found');
    return new Set([...stepped, cells.findPath(start, target) !== undefined, cells.floodFill(start).includes(target)]);
  };
  expect(findings()).toEqual(new Set([false]));
  door.isOpen = true;
  expect(findings()).toEqual(new Set([true]));
});
