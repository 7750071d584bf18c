import { distance, vec3 } from 'hotfoot/math';
import { Cell, CellGrid } from '../../../src/core/graph/cell-grid.ts';
import { MOVES } from '../../../src/core/moves/registry.ts';
import { finish } from '../../../src/core/task.ts';
import { Tile, tilesAlong } from '../../../src/game/levels/lab/tiles.ts';
import { markGround, markReach, markVolume, wholeHeight } from '../../../src/view/overlays/cell-marks.ts';
import { COLOURS, colourOfMove } from '../../../src/view/overlays/colours.ts';
import { openLab } from '../../game/levels/lab/support.ts';

function sheet() {
  const marks = [];
  return {
    marks,
    add: (x, y, z, colour) => marks.push({ x, y, z, colour }),
    colourAt: (...point) => marks.find((mark) => distance(mark, vec3(...point)) < 0.2)?.colour,
  };
}

test('ground goes from white towards black with its cost, and is lime in the tunnel', async () => {
  const { navigator } = (await openLab()).lab;
  const squares = sheet();
  finish(markGround(navigator, wholeHeight(navigator), squares));
  expect(squares.colourAt(-6.25, 0, -7.25)).toBe(0xffffff);
  expect(squares.colourAt(-5.25, 0, -2.25)).toBeLessThan(0xa0a0a0);
  expect(squares.colourAt(6.25, 0, 2.25)).toBe(COLOURS.slideOnly);
});

test('a slice holds only the ground of its layers', async () => {
  const { navigator } = (await openLab()).lab;
  const squares = sheet();
  finish(markGround(navigator, { lowest: -8, highest: -4 }, squares));
  expect(new Set(squares.marks.map(({ y }) => Math.round(y)))).toEqual(new Set([-3]));
});

test('reach tells the pit, with no way back, from the wall tops, and follows an edit', async () => {
  const { lab } = await openLab();
  const reach = () => {
    const squares = sheet();
    finish(markReach(lab.navigator, lab.yard.placeNear(lab.player.start), squares));
    return squares;
  };
  const before = reach();
  expect(before.colourAt(3.25, 0, 0.25)).toBe(COLOURS.roundTrip);
  expect(before.colourAt(-0.25, -3, 0.25)).toBe(COLOURS.noWayBack);
  expect(before.colourAt(-10.25, 2.8, -5.25)).toBe(COLOURS.outOfReach);
  lab.paint(tilesAlong(vec3(-4.5, 0, -9.5), vec3(-4.5, 0, 9.5)), Tile.Wall);
  expect(reach().colourAt(3.25, 0, 0.25)).toBe(COLOURS.outOfReach);
});

test('a million cells are marked a little at a time, and buried obstacles only where a slice cuts them', () => {
  const cells = new CellGrid({ origin: vec3(), cellSize: 1 });
  for (const corner of [0, 99]) cells.set(corner, -1, corner, Cell.Obstacle);
  for (let cell = 0; cell < 100; cell++) cells.set(10 + (cell % 10), -1, 10 + Math.floor(cell / 10), Cell.Obstacle);
  for (let cell = 0; cell < 1000; cell++) {
    cells.set(10 + (cell % 10), 10 + (Math.floor(cell / 10) % 10), 10 + Math.floor(cell / 100), Cell.Obstacle);
  }
  const count = (slice) => {
    const totals = { dots: 0, cubes: 0 };
    const task = markVolume(cells, slice, { add: () => totals.dots++ }, { add: () => totals.cubes++ });
    for (let before = 0; !task.next().done; before = totals.dots) expect(totals.dots - before).toBeLessThan(20_000);
    return totals;
  };
  expect(count({ lowest: 0, highest: 99 })).toEqual({ dots: 100 ** 3 - 10 ** 3, cubes: 10 ** 3 - 8 ** 3 });
  expect(count({ lowest: 15, highest: 15 })).toEqual({ dots: 100 ** 2 - 10 ** 2, cubes: 10 ** 2 });
});

test('every move has a colour of its own', () => {
  expect(new Set(MOVES.map(({ name }) => colourOfMove(name))).size).toBe(MOVES.length);
});
