import fc from 'fast-check';
import { vec3 } from 'hotfoot/math';
import {
  covers,
  middleOfTile,
  rectanglesOf,
  TILE_COUNT,
  tileAt,
  tilesAlong,
} from '../../../../src/game/levels/lab/tiles.ts';

test('rectangles cover each chosen tile once, and no other', () => {
  const maps = fc.array(fc.boolean(), { minLength: TILE_COUNT, maxLength: TILE_COUNT });
  const coversExactly = (isChosen) => {
    const rectangles = rectanglesOf((tile) => isChosen[tile]);
    const counts = isChosen.map((_, tile) => rectangles.filter((one) => covers(one, middleOfTile(tile))).length);
    expect(counts).toEqual(isChosen.map(Number));
  };
  fc.assert(fc.property(maps, coversExactly), { seed: 1, numRuns: 20 });
  expect(rectanglesOf(() => true)).toEqual([{ x: [-15, 15], z: [-10, 10] }]);
});

test('a quick stroke skips no tile, and ends at the edge of the yard', () => {
  expect(tilesAlong(vec3(11.5, 0, -9.5), vec3(40, 0, -9.5))).toEqual([26, 27, 28, 29]);
  expect(tileAt(vec3(0, 0, 10))).toBeUndefined();
});
