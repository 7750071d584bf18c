import { finish, finishInSlices, stage } from '../../src/core/task.ts';
import { building, timed } from '../../src/game/level.ts';

function level(disposed, work) {
  return building(function* (disposables) {
    disposables.keep({ dispose: () => disposed.push('colliders') });
    disposables.keep({ dispose: () => disposed.push('probe') });
    yield* work();
    return disposables;
  });
}

test('a finished build keeps its disposables until they are disposed of, last first and once', () => {
  const disposed = [];
  const disposables = finish(level(disposed, () => [0.5]));
  expect(disposed).toEqual([]);
  disposables.dispose();
  disposables.dispose();
  expect(disposed).toEqual(['probe', 'colliders']);
});

test('a build that is aborted cleans up, however deep in other tasks it is', async () => {
  const disposed = [];
  const aborter = new AbortController();
  const endless = level(disposed, function* () {
    for (;;) yield 0.5;
  });
  const options = { signal: aborter.signal, onProgress: () => aborter.abort('left') };
  await expect(finishInSlices(stage(0, 1, timed(endless)), options)).rejects.toBe('left');
  expect(disposed).toEqual(['probe', 'colliders']);
});

test('a build that throws cleans up', () => {
  const disposed = [];
  const failing = level(disposed, () => {
    throw new Error('no floor');
  });
  expect(() => finish(failing)).toThrow('no floor');
  expect(disposed).toEqual(['probe', 'colliders']);
});
