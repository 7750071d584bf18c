import { AutoQuality } from '../../../src/view/settings/auto-quality.ts';

function play(auto, seconds, frameMs, simulationMs = 1) {
  for (let ms = 0; ms < seconds * 1000; ms += frameMs) auto.addFrame(frameMs, simulationMs);
  return auto.grade;
}

test('slow frames lower the quality a step at a time, and then the resolution', () => {
  const auto = new AutoQuality('high');
  expect(play(auto, 2, 50).quality).toBe('medium');
  expect(play(auto, 20, 16).quality).toBe('medium');
  expect(play(auto, 60, 50)).toEqual({ quality: 'low', pixelRatio: 0.7 });
});

test('one long stall does not lower it', () => {
  const auto = new AutoQuality('high');
  auto.addFrame(5000, 0);
  expect(play(auto, 10, 16).quality).toBe('high');
});

test('nor does a slow simulation', () => {
  expect(play(new AutoQuality('high'), 10, 50, 40).quality).toBe('high');
});
