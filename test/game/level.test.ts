import { building, partOf } from '../../src/game/level.ts';

function level(disposed, work) {
  return building(async (disposables) => {
    disposables.keep({ dispose: () => disposed.push('colliders') });
    disposables.keep({ dispose: () => disposed.push('navigation') });
    await work();
    return disposables;
  });
}

test('a finished build keeps its disposables until they are disposed of, last first and once', async () => {
  const disposed = [];
  const disposables = await level(disposed, () => {});
  expect(disposed).toEqual([]);
  disposables.dispose();
  disposables.dispose();
  expect(disposed).toEqual(['navigation', 'colliders']);
});

test('a build that fails cleans up', async () => {
  const disposed = [];
  await expect(level(disposed, () => Promise.reject(new Error('no floor')))).rejects.toThrow('no floor');
  expect(disposed).toEqual(['navigation', 'colliders']);
});

test('a part of the building reports within its share of the progress', () => {
  const told = [];
  const part = partOf({ onProgress: (done) => told.push(done) }, 0.5, 0.75);
  for (const done of [0, 1]) part.onProgress(done);
  expect(told).toEqual([0.5, 0.75]);
});
