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
  expect([50, 60, 40].map((seconds) => store.recordTime('rooftops', 'easy', seconds))).toEqual([true, false, true]);

  const later = new Store(() => shelf);
  expect(later.settings).toEqual({ ...DEFAULTS, invertLook: true, volume: 0.2 });
  expect(later.bestTime('rooftops', 'easy')).toBe(40);
  expect(later.bestTime('rooftops', 'hard')).toBeUndefined();
  expect(JSON.parse(shelf.text).version).toBe(1);
});

test('one damaged value does not cost the others', () => {
  const saved = {
    version: 1,
    settings: { volume: 9, difficulty: 'hard', quality: null },
    bestTimes: { 'maze/easy': 'fast', 'maze/hard': 80 },
  };
  const store = new Store(() => shelfWith(JSON.stringify(saved)));
  expect(store.settings).toEqual({ ...DEFAULTS, difficulty: 'hard' });
  expect([store.bestTime('maze', 'easy'), store.bestTime('maze', 'hard')]).toEqual([undefined, 80]);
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
  store.recordTime('rooftops', 'easy', 30);
  expect([store.settings.muted, store.bestTime('rooftops', 'easy')]).toEqual([true, 30]);
});

test('two tabs keep the best of both', () => {
  const shelf = shelfWith();
  const [first, second] = [new Store(() => shelf), new Store(() => shelf)];
  first.recordTime('rooftops', 'easy', 30);
  second.recordTime('rooftops', 'easy', 45);
  second.recordTime('maze', 'easy', 90);
  const later = new Store(() => shelf);
  expect([later.bestTime('rooftops', 'easy'), later.bestTime('maze', 'easy')]).toEqual([30, 90]);
});

test("a later release's data is neither read nor overwritten", () => {
  const text = JSON.stringify({ version: 2, settings: { muted: true } });
  const shelf = shelfWith(text);
  const store = new Store(() => shelf);
  expect(store.settings).toEqual(DEFAULTS);
  store.change({ volume: 0 });
  expect(shelf.text).toBe(text);
});
