import fc from 'fast-check';
import { MapError, readGridMap, readVoxelMap } from '../../../../src/babylon/levels/moving-ai.ts';
import { at, blocksOf } from './support.ts';

const GRID = 'type octile\nheight 2\nwidth 4\nmap\n.@GT\nSWO.\n';
const VOXELS = 'voxel 3 20 4\n0 0 0\n2 19 3\n';

const solidIn = (volume) => [...blocksOf(volume)].filter(({ x, y, z }) => volume.isSolid(x, y, z));

describe.each([
  ['plain', (text) => text],
  ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['with CR alone', (text) => text.replaceAll('\n', '\r')],
  ['with a byte-order mark', (text) => `\ufeff${text}`],
  ['with tabs and trailing spaces', (text) => text.replaceAll(' ', '\t').replaceAll('\n', '  \n')],
  ['with blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
  ['with no last newline', (text) => text.trimEnd()],
])('a map %s', (_, rewrite) => {
  test('in 2D has columns along X and rows along Z', () => {
    expect(solidIn(readGridMap(rewrite(GRID)))).toEqual([at(1, 0, 0), at(3, 0, 0), at(1, 0, 1), at(2, 0, 1)]);
  });

  test('in 3D lists its solid blocks', () => {
    expect(solidIn(readVoxelMap(rewrite(VOXELS)))).toEqual([at(0, 0, 0), at(2, 19, 3)]);
  });
});

test.each([
  [readGridMap, '', /^line 1: the file is empty/],
  [readGridMap, GRID.replace('octile', 'hex'), /^line 1: .*"type hex"/],
  [readGridMap, GRID.replace('height 2', 'height two'), /^line 2: /],
  [readGridMap, GRID.replace('width 4\n', ''), /^line 3: .*without a width/],
  [readGridMap, GRID.replace('width 4', 'width 99999999'), /^line 4: .*sides/],
  [readGridMap, GRID.replace('.@GT', '.@G'), /^line 5: the row has 3 cells/],
  [readGridMap, GRID.replace('SWO.', 'SW#.'), /^line 6: "#" in column 3/],
  [readGridMap, GRID.replace('SWO.\n', ''), /^line 6: the map ends after 1 of its 2 rows/],
  [readGridMap, `${GRID}....\n`, /^line 7: .*more rows/],
  [readVoxelMap, '\n', /^line 1: the file is empty/],
  [readVoxelMap, GRID, /^line 1: expected "voxel X Y Z"/],
  [readVoxelMap, 'voxel 0 1 1', /^line 1: .*sides/],
  [readVoxelMap, `${VOXELS}1 1`, /^line 4: expected three whole numbers/],
  [readVoxelMap, `${VOXELS}3 0 0`, /^line 4: .*outside the map/],
])('a malformed map is refused with its line (%#)', (read, text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('however a map is damaged, it is read or refused with a line', () => {
  const cases = fc.constantFrom([readGridMap, GRID], [readVoxelMap, VOXELS]);
  fc.assert(
    fc.property(cases, fc.nat(40), fc.nat(5), fc.string({ maxLength: 3 }), ([read, text], start, cut, pasted) => {
      try {
        read(text.slice(0, start) + pasted + text.slice(start + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(MapError);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
