import fc from 'fast-check';
import { surveyGround } from 'hotfoot/debug';
import { distance } from 'hotfoot/math';
import { readCaseLink, writeCaseLink } from '../../../../src/game/levels/lab/case-link.ts';
import { DEFAULT_CASE, METHODS, RANGES } from '../../../../src/game/levels/lab/lab-case.ts';
import { TILE_COUNT } from '../../../../src/game/levels/lab/tiles.ts';
import { movesOf, openLab } from './support.ts';

/** People have links like this one. It must open as it does today, so never edit it. */
const VERSION_1_LINK =
  'v=1&method=dijkstra&earlyExit=false&diagonals=true&heuristicWeight=1.5&budget=2900&obstaclePenalty=0.3' +
  '&blurCells=1&jumpHeight=1.2&reach=2.2&maxDrop=4&slideLength=3&target=13.25_2_6.25' +
  '&starts=-8.25_0_1.75*3.25_0_-4.75&map=w3p27rp568r';

const withField = (name, value) => {
  const fields = new URLSearchParams(VERSION_1_LINK);
  fields.set(name, value);
  return fields.toString();
};

test('a version 1 link gives the same case, on the same course', async () => {
  const { labCase } = readCaseLink(VERSION_1_LINK);
  expect(labCase).toEqual({
    map: `www${'p'.repeat(27)}r${'p'.repeat(568)}r`,
    starts: [
      { x: -8.25, y: 0, z: 1.75 },
      { x: 3.25, y: 0, z: -4.75 },
    ],
    selected: 0,
    target: { x: 13.25, y: 2, z: 6.25 },
    settings: {
      method: 'dijkstra',
      earlyExit: false,
      diagonals: true,
      heuristicWeight: 1.5,
      budget: 2900,
      obstaclePenalty: 0.3,
      blurCells: 1,
      jumpHeight: 1.2,
      reach: 2.2,
      maxDrop: 4,
      slideLength: 3,
    },
  });
  const { lab } = await openLab();
  lab.load(labCase);
  await lab.yard.whenBuilt();
  lab.step(Infinity);
  expect(distance(lab.target, labCase.target)).toBeLessThan(0.1);
  expect(movesOf(lab)).toEqual(['jump', 'slide', 'climb']);
});

test('any case comes back from its link, by way of an address', () => {
  const hundredths = (low, high) => fc.integer({ min: low * 100, max: high * 100 }).map((count) => count / 100);
  const point = fc.record({ x: hundredths(-15, 15), y: hundredths(-3, 3), z: hundredths(-10, 10) });
  const numbers = Object.entries(RANGES).map(([name, { min, max, step }]) => [
    name,
    Number.isInteger(step) ? fc.integer({ min, max }) : hundredths(min, max),
  ]);
  const labCases = fc.record({
    map: fc.string({ unit: fc.constantFrom('p', 'r', 'w'), minLength: TILE_COUNT, maxLength: TILE_COUNT }),
    starts: fc.array(point, { minLength: 1 }),
    target: point,
    settings: fc.record({
      method: fc.constantFrom(...METHODS),
      earlyExit: fc.boolean(),
      diagonals: fc.boolean(),
      ...Object.fromEntries(numbers),
    }),
  });
  const comesBack = (unselected, choice) => {
    const labCase = { ...unselected, selected: choice % unselected.starts.length };
    const { hash } = new URL(`http://localhost/#${writeCaseLink(labCase)}`);
    expect(readCaseLink(hash.slice(1))).toEqual({ labCase });
  };
  fc.assert(fc.property(labCases, fc.nat(), comesBack), { seed: 3, examples: [[DEFAULT_CASE, 0]] });
});

test('a link keeps the selected seeker', async () => {
  const { lab } = await openLab();
  lab.addSeeker({ x: 3.25, y: 0, z: -4.75 });
  lab.addSeeker({ x: -6.25, y: 0, z: -7.25 });
  lab.selected = 1;
  const { start } = lab.player;
  const link = writeCaseLink(lab.labCase);
  lab.load(DEFAULT_CASE);
  lab.load(readCaseLink(link).labCase);
  expect(lab.player.start).toEqual(start);
  expect(readCaseLink(withField('selected', '5')).labCase.selected).toBe(0);
});

test('every point of the grid can be written in a link', async () => {
  const { lab } = await openLab();
  for (const { point } of surveyGround(lab.navigation).cells) {
    expect(readCaseLink(writeCaseLink({ ...DEFAULT_CASE, target: point }))).toHaveProperty('labCase');
  }
});

test('a link that is cut short anywhere is refused', () => {
  for (let length = 0; length < VERSION_1_LINK.length; length++) {
    expect(readCaseLink(VERSION_1_LINK.slice(0, length)).problem).toMatch(/damaged/);
  }
});

test.each([
  ['method', '<b>'],
  ['earlyExit', 'yes'],
  ['budget', ''],
  ['budget', '1e9'],
  ['blurCells', '1.5'],
  ['reach', '-1'],
  ['jumpHeight', 'NaN'],
  ['target', '1_2'],
  ['target', '99_0_0'],
  ['starts', ''],
  ['starts', new Array(25).fill('0_0_8').join('*')],
  ['selected', '0.5'],
  ['map', 'p601'],
  ['map', 'x600'],
  ['map', 'p99999999999'],
])('names %s when it is %s', (name, value) => {
  expect(readCaseLink(withField(name, value))).toEqual({
    problem: `This link is damaged: “${name}” is missing or not valid.`,
  });
});

test('says when a link is from a newer version', () => {
  expect(readCaseLink(withField('v', '2')).problem).toMatch(/newer version/);
});
