import { countDifferences, scanEveryCell } from '../../../bench/scan-every-cell.ts';
import { bake } from '../../../src/core/bake/bake.ts';
import { findChunks } from '../../../src/core/bake/find-chunks.ts';
import { scan } from '../../../src/core/bake/scan.ts';
import { Cell, CellGrid } from '../../../src/core/graph/cell-grid.ts';
import { cellX, cellY, cellZ } from '../../../src/core/graph/layout.ts';
import { MOVES } from '../../../src/core/moves/registry.ts';
import { finish, finishInSlices } from '../../../src/core/task.ts';
import { vec3 } from '../../../src/core/vec3.ts';
import { course } from '../../support/course.ts';
import { addBox } from '../../support/physics/colliders.ts';
import { barrier, block, clutter, floor, insideOut } from '../../support/shapes.ts';

const cellAt = ({ bake: { cells } }, x, y, z) =>
  cells.get(cellX(cells.layout, x), cellY(cells.layout, y), cellZ(cells.layout, z));
const placeAt = ({ graph }, x, y, z) => graph.placeAt(vec3(x, y, z), 0.1);
const yard = floor([-8, 8], 0, [-8, 8]);

test('cells are flagged obstacle, air, ground, ledge or slide-only', async () => {
  const { navigator } = await course([yard, block([2, 6], [0, 3], [2, 6]), block([-6, -3], [1.1, 1.3], [-6, -3])]);
  expect(cellAt(navigator, 0.2, 0, 0.2)).toBe(Cell.Ground);
  expect(cellAt(navigator, 0.2, 1.5, 0.2)).toBe(Cell.Air);
  expect(cellAt(navigator, 4, 1.5, 4)).toBe(Cell.Obstacle);
  expect(cellAt(navigator, 2.2, 3, 4)).toBe(Cell.Ground | Cell.Ledge);
  expect(cellAt(navigator, -4.5, 0, -4.5)).toBe(Cell.Ground | Cell.SlideOnly);
});

test('ground keeps its exact height and headroom', async () => {
  const { navigator } = await course([floor([-4, 4], 0.137), block([0, 4], [2.5, 2.8], [-3, 3])]);
  const { y, headroom } = navigator.graph.places;
  const [covered, open] = [placeAt(navigator, 2, 0.137, 0), placeAt(navigator, -2, 0.137, 0)];
  expect(y[covered]).toBeCloseTo(0.137, 3);
  expect(headroom[covered]).toBeCloseTo(2.363, 3);
  expect(headroom[open]).toBe(Infinity);
});

test('the inside of a closed solid is not ground, but that of a room is', async () => {
  const room = insideOut(block([10, 22], [0, 8], [-6, 6]));
  const furnish = (scene) => addBox(scene, { centre: vec3(-4, 2, 0), size: vec3(4, 5, 4) });
  const solids = [yard, block([2, 6], [-0.1, 5], [-2, 2]), room, block([16, 20], [-0.1, 5], [-2, 2])];
  const { navigator } = await course(solids, { furnish });
  const isGroundAt = (x) => placeAt(navigator, x, 0, 0) >= 0;
  expect([-4, 0, 4, 12, 18].map(isGroundAt)).toEqual([false, true, false, true, false]);
});

test.each([1, 2, 3])('skipping blocks gives the same cells as scanning each one, in clutter %i', async (seed) => {
  const furnish = (scene) => addBox(scene, { centre: vec3(seed, 2, 0), size: vec3(6, 5, 4), yaw: seed });
  const { navigator, probe } = await course(clutter(seed), { furnish });
  const { profile, graph } = navigator;
  const cells = new CellGrid(graph.layout);
  const { limits } = navigator.bake;
  const chunks = finish(findChunks(probe, [cells], limits));
  const floors = finish(scan(probe, [{ cells, profile }], chunks, limits)).flatMap((tile) => tile.floors);
  expect(floors.length).toBeGreaterThan(500);
  expect(countDifferences(cells, scanEveryCell(probe, graph.layout, limits, profile))).toBe(0);
});

test('the penalty fades from a wall, and does not leak through one', async () => {
  const pillars = [-2, -1, 0, 1, 2].map((z) => block([0.6, 0.9], [0, 4], [z, z + 0.3]));
  const penaltiesWest = async (east) => {
    const { navigator } = await course([yard, barrier([-0.05, 0.05]), ...east], { blurCells: 3 });
    return [-0.4, -1.2, -1.7, -4].map((x) => navigator.graph.places.penalty[placeAt(navigator, x, 0, 0)]);
  };
  const penalties = await penaltiesWest([]);
  expect(penalties).toEqual([...new Set(penalties)].sort((a, b) => b - a));
  expect(penalties.at(-1)).toBe(0);
  expect(await penaltiesWest(pillars)).toEqual(penalties);
});

test('a runner keeps to the middle of a street, unless the penalty is off', async () => {
  const street = [floor([-15, 15]), barrier([-15, 15], 0, [2, 3]), barrier([-15, 15], 0, [-3, -2])];
  const offCentreHalfway = async (options) => {
    const { trace } = (await course(street, options)).run([-13, 0, 1.6], [13, 0, 1.6]);
    return Math.abs(trace.find(([x]) => x > 0)[2]);
  };
  expect(await offCentreHalfway({})).toBeLessThan(0.8);
  expect(await offCentreHalfway({ obstaclePenalty: 0 })).toBeGreaterThan(1.2);
});

describe('a slow surface', () => {
  const rubble = (depth) => (scene) =>
    addBox(scene, { centre: vec3(0, 0, 0), size: vec3(6, 0.02, depth) }, { surface: { name: 'rubble', speed: 0.4 } });

  test('slows the body', async () => {
    const [plain, slow] = [await course([yard]), await course([yard], { furnish: rubble(16) })];
    const secondsOn = (level) => level.run([-6, 0, 0], [6, 0, 0]).seconds;
    expect(secondsOn(slow) - secondsOn(plain)).toBeCloseTo(6 / 2.4 - 6 / 6, 0);
  });

  test('is avoided where that is quicker', async () => {
    const { trace } = (await course([yard], { furnish: rubble(4) })).run([-6, 0, 0], [6, 0, 0]);
    expect(trace.filter(([x, , z]) => Math.abs(x) < 2.5 && Math.abs(z) < 1.8)).toEqual([]);
  });
});

test('a bake reports steady progress, and can be aborted', async () => {
  const { probe } = await course(clutter(1));
  const bounds = { min: vec3(-8, -1, -8), max: vec3(8, 6, 8) };
  const progress = [...bake(probe, { moves: MOVES, bounds })];
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.length).toBeGreaterThan(20);
  expect(progress.at(-1)).toBe(1);
  await expect(
    finishInSlices(bake(probe, { moves: MOVES, bounds }), { signal: AbortSignal.abort(new Error('swapped')) }),
  ).rejects.toThrow('swapped');
});

test.each([
  [{ cellSize: 0 }, /cellSize/],
  [{ blurCells: 1.5 }, /blurCells/],
  [{ obstaclePenalty: -1 }, /obstaclePenalty/],
  [{ bounds: { min: vec3(0, 0, 0), max: vec3(Number.NaN, 1, 1) } }, /bounds/],
])('the option %j is refused', async (options, message) => {
  await expect(course([yard], options)).rejects.toThrow(message);
});
