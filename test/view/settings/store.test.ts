import fc from 'fast-check';
import { Store } from '../../../src/view/settings/store.ts';

function shelfWith(text = null) {
  const shelf = { text, getItem: () => shelf.text, setItem: (_key, value) => Object.assign(shelf, { text: value }) };
  return shelf;
}

const DEFAULTS = new Store(() => shelfWith()).settings;

test('settings and best times are there on the next visit, under a version', () => {
  const shelf = shelfWith();
  const store = new Store(() => shelf);
  store.change({ invertLook: true, volume: 0.2 });
  expect([50, 60, 40].map((seconds) => store.recordTime({ level: 'rooftops', difficulty: 'easy' }, seconds))).toEqual([
    true,
    false,
    true,
  ]);

  const later = new Store(() => shelf);
  expect(later.settings).toEqual({ ...DEFAULTS, invertLook: true, volume: 0.2 });
  expect(later.bestTime({ level: 'rooftops', difficulty: 'easy' })).toBe(40);
  expect(later.bestTime({ level: 'rooftops', difficulty: 'hard' })).toBeUndefined();
  expect(JSON.parse(shelf.text).version).toBe(1);
});

test('what the first release stored opens whole, and stays when a crowd of another size is added', () => {
  const settings = {
    difficulty: 'hard',
    quality: 'medium',
    sensitivity: 1.5,
    invertLook: true,
    reducedMotion: true,
    volume: 0.25,
    muted: true,
  };
  const bestTimes = { 'rooftops/easy': 84.2, 'horde/hard': 61.5 };
  const shelf = shelfWith(JSON.stringify({ version: 1, settings, bestTimes }));
  const store = new Store(() => shelf);
  const horde = { level: 'horde', difficulty: 'hard' };
  expect(store.settings).toEqual({ ...settings, dials: {} });
  expect(store.bestTime({ ...horde, dials: {} })).toBe(61.5);
  expect(store.bestTime({ ...horde, dials: { Chasers: 10 } })).toBeUndefined();

  store.change({ dials: { horde: { Chasers: 10 } } });
  store.recordTime({ ...horde, dials: { Chasers: 10 } }, 30);
  expect(JSON.parse(shelf.text)).toEqual({
    version: 1,
    settings: { ...settings, dials: { horde: { Chasers: 10 } } },
    bestTimes: { ...bestTimes, 'horde/hard/10 chasers': 30 },
  });
});

test('one damaged value does not cost the others', () => {
  const saved = {
    version: 1,
    settings: { volume: 9, difficulty: 'hard', quality: null },
    bestTimes: { 'maze/easy': 'fast', 'maze/hard': 80 },
  };
  const store = new Store(() => shelfWith(JSON.stringify(saved)));
  expect(store.settings).toEqual({ ...DEFAULTS, difficulty: 'hard' });
  expect([
    store.bestTime({ level: 'maze', difficulty: 'easy' }),
    store.bestTime({ level: 'maze', difficulty: 'hard' }),
  ]).toEqual([undefined, 80]);
});

test('whatever is stored, the game starts and can save', () => {
  const damagedParts = fc.record({ version: fc.constant(1), settings: fc.jsonValue(), bestTimes: fc.jsonValue() });
  const damaged = fc.oneof(
    fc.string(),
    fc.json(),
    damagedParts.map((parts) => JSON.stringify(parts)),
  );
  fc.assert(
    fc.property(damaged, (text) => {
      const shelf = shelfWith(text);
      new Store(() => shelf).change({ muted: true });
      expect(new Store(() => shelf).settings).toEqual({ ...DEFAULTS, muted: true });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('with storage blocked, changes last for the visit', () => {
  const store = new Store(() => {
    throw new Error('Access is denied');
  });
  store.change({ muted: true });
  store.recordTime({ level: 'rooftops', difficulty: 'easy' }, 30);
  expect([store.settings.muted, store.bestTime({ level: 'rooftops', difficulty: 'easy' })]).toEqual([true, 30]);
});

test('two tabs keep the best of both', () => {
  const shelf = shelfWith();
  const [first, second] = [new Store(() => shelf), new Store(() => shelf)];
  first.recordTime({ level: 'rooftops', difficulty: 'easy' }, 30);
  second.recordTime({ level: 'rooftops', difficulty: 'easy' }, 45);
  second.recordTime({ level: 'maze', difficulty: 'easy' }, 90);
  const later = new Store(() => shelf);
  expect([
    later.bestTime({ level: 'rooftops', difficulty: 'easy' }),
    later.bestTime({ level: 'maze', difficulty: 'easy' }),
  ]).toEqual([30, 90]);
});

test("a later release's data is neither read nor overwritten", () => {
  const text = JSON.stringify({ version: 2, settings: { muted: true } });
  const shelf = shelfWith(text);
  const store = new Store(() => shelf);
  expect(store.settings).toEqual(DEFAULTS);
  store.change({ volume: 0 });
  expect(shelf.text).toBe(text);
});

test('the longest distance is kept, beside the times of an earlier release', () => {
  const shelf = shelfWith(JSON.stringify({ version: 1, settings: {}, bestTimes: { 'horde/easy': 61.5 } }));
  const endless = { level: 'endless', difficulty: 'easy' };
  const store = new Store(() => shelf);
  expect([0, 300, 200, 450].map((metres) => store.recordDistance(endless, metres))).toEqual([false, true, false, true]);
  const later = new Store(() => shelf);
  expect([later.bestDistance(endless), later.bestTime({ level: 'horde', difficulty: 'easy' })]).toEqual([450, 61.5]);
  expect(later.bestDistance({ ...endless, difficulty: 'hard' })).toBeUndefined();
});
