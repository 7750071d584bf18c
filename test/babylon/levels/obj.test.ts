import fc from 'fast-check';
import { readLevel } from '../../../src/babylon/levels/read-level.ts';
import { source, toObj } from '../../support/level-files.ts';
import { block } from '../../support/shapes.ts';
import { refusal, trianglesOf } from './support.ts';

const SLAB = block([-2, 2], [-0.5, 0], [-3, 3]);
const SQUARE = 'v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\n';

const read = (text, sides) => readLevel(source('level.obj', text, sides));
const upwardArea = ([a, b, c]) => ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])) / 2;

test('every way of writing the same triangles reads the same', async () => {
  const style = fc.record({
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    gap: fc.constantFrom(' ', '\t', '  ', ' \t'),
    mark: fc.constantFrom('', '\uFEFF'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
    preamble: fc.constantFrom('', '# façade', 'o my object', 'g', 's off', 'usemtl none'),
    isBackwards: fc.boolean(),
    suffix: fc.constantFrom('', '/1', '//1', '/1/1'),
    ending: fc.constantFrom('', ' ', ' # note'),
    number: fc.constantFrom(
      String,
      (n) => n.toExponential().toUpperCase(),
      (n) => n.toFixed(6),
    ),
  });
  await fc.assert(
    fc.asyncProperty(style, async ({ newline, gap, mark, encoding, preamble, isBackwards, suffix, ending, number }) => {
      const lines = SLAB.flatMap((corners, i) => [
        ...corners.map((corner) => ['v', ...corner.map(number)]),
        ['f', ...[1, 2, 3].map((k) => `${isBackwards ? k - 4 : 3 * i + k}${suffix}`)],
      ]);
      const text = [preamble, 'vt 0 0', 'vn 0 1 0', ...lines.map((words) => words.join(gap) + ending)].join(newline);
      const bytes = Buffer.from((encoding === 'utf8' ? mark : '\uFEFF') + text, encoding);
      expect(trianglesOf(await readLevel(source('Ma Cité.OBJ', bytes)))).toEqual(SLAB);
    }),
    { seed: 1 },
  );
});

test('a concave polygon is covered exactly, by triangles that face as it does', async () => {
  const radii = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 4, maxLength: 14 });
  await fc.assert(
    fc.asyncProperty(radii, fc.constantFrom(1, -1), async (star, turn) => {
      const step = (2 * Math.PI) / star.length;
      const vertices = star.map(
        (radius, i) => `v ${radius * Math.sin(turn * i * step)} 0 ${radius * Math.cos(i * step)}`,
      );
      const level = await read(`${vertices.join('\n')}\nf ${star.map((_, i) => i + 1).join(' ')}`);
      const areas = trianglesOf(level).map((corners) => turn * upwardArea(corners));
      const expected = star.reduce((sum, radius, i) => sum + (radius * star.at(i - 1) * Math.sin(step)) / 2, 0);
      expect(Math.min(...areas)).toBeGreaterThan(-1e-4);
      expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(expected, 2);
    }),
    { seed: 2 },
  );
});

test('a line may continue after a backslash, and a face may come before its vertices', async () => {
  expect(trianglesOf(await read(`f 1 2 \\\n 3 4\n${SQUARE}`))).toHaveLength(2);
});

test('materials and textures come from the side files', async () => {
  const { parts, warnings } = await read(
    `mtllib my walls.mtl\n${SQUARE}vt 0 0\nusemtl red\nf 1 2 3\nusemtl brick\nf 1/1 3/1 4/1`,
    {
      'my walls.mtl': 'newmtl red\nKd 1 0 0\nd 0.5\nnewmtl brick\nKd 0 0 0\nmap_Kd -s 2 2 1 C:\\art\\old brick.png',
      'old brick.png': 'image',
    },
  );
  expect(warnings).toEqual([]);
  expect(parts[0].paint).toMatchObject({ colour: [1, 0, 0], opacity: 0.5, alphaMode: 'BLEND' });
  expect(parts[1].paint).toMatchObject({ colour: [1, 1, 1], image: Buffer.from('image') });
});

test('a missing material file or texture is only a warning', async () => {
  const level = await read(`mtllib a.mtl b.mtl\n${SQUARE}usemtl x\nf 1 2 3`, { 'b.mtl': 'newmtl x\nmap_Kd x.png' });
  expect(level.warnings).toEqual(['The material file "a.mtl" is missing.', 'The texture "x.png" is missing.']);
  expect(trianglesOf(level)).toHaveLength(1);
});

test.each([
  ['v 0 nan 0', /line 5: the coordinate "nan" is not a number/],
  ['v 0 1e999 0', /line 5: the coordinate "1e999" is not a number/],
  ['v 0 0x10 0', /line 5: the coordinate "0x10" is not a number/],
  ['v 0,5 0 0', /line 5: .* not a comma/],
  ['v 1 2', /line 5: a vertex needs three coordinates/],
  ['f 1 2', /line 5: a face needs three corners/],
  ['f 1 2 9', /line 5: the face uses vertex 9, but the file has only 4/],
  ['f 1 2 -5', /line 5: the face uses vertex -5/],
  ['f 0 1 2', /line 5: the face uses vertex 0/],
  ['f 1 2 \u001b[31m', /line 5: the face's corner .* is not a vertex number/],
  ['l 1 2', /no floor: the file has no faces/],
])('%j is refused with its cause', async (line, cause) => {
  expect(await refusal(source('level.obj', SQUARE + line))).toMatch(cause);
});

test('scale and up axis place the level', async () => {
  const zUp = toObj(block([0, 400], [0, 600], [-50, 0]));
  const { bounds } = await readLevel(source('level.obj', zUp), { scale: 0.01, up: 'z' });
  expect(bounds.max.x).toBeCloseTo(4);
  expect(bounds.min.y).toBeCloseTo(-0.5);
  expect(bounds.min.z).toBeCloseTo(-6);
});
