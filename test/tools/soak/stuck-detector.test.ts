import { TICK, vec3 } from 'hotfoot/math';
import { StuckDetector } from '../../../tools/soak/stuck-detector.ts';

/** The times at which a body is found stuck. Each option is a function of time. */
function alarms({ x = () => 0, errand = () => 'open', isDelayed = () => false }, duration = 14) {
  let seconds = 0;
  const position = vec3();
  const detector = new StuckDetector(position, () => errand(seconds));
  const times = [];
  for (seconds = TICK; seconds <= duration; seconds += TICK) {
    position.x = x(seconds);
    if (detector.tick(isDelayed(seconds))) times.push(Math.round(seconds));
  }
  return times;
}

const inOddSeconds = (seconds) => Math.floor(seconds) % 2 === 1;

test('a body that stands still is stuck every 3 s, or every 10 s while it is delayed', () => {
  expect(alarms({})).toEqual([3, 6, 9, 12]);
  expect(alarms({ isDelayed: () => true })).toEqual([10]);
});

test.each(['done', 'cut-off'])('standing still is fine when the errand is %s', (errand) => {
  expect(alarms({ errand: () => errand })).toEqual([]);
});

test('the line lies at 0.5 m in 3 s', () => {
  expect(alarms({ x: (seconds) => (0.49 * seconds) / 3 })).toHaveLength(4);
  expect(alarms({ x: (seconds) => (0.51 * seconds) / 3 })).toEqual([]);
});

test('jitter gains nothing', () => {
  expect(alarms({ x: (seconds) => 0.2 * Math.sin(seconds * 30) })).toHaveLength(4);
});

test('running to and fro is stuck 10 s after the last new ground, but running back once is not', () => {
  expect(alarms({ x: (seconds) => 5 * Math.abs(Math.sin(seconds * 1.5)) })).toEqual([11]);
  expect(alarms({ x: (seconds) => 6 * Math.abs(seconds - 7) - 42 })).toEqual([]);
});

test('on a long stretch of old ground, one turn is not running to and fro, but more are', () => {
  const laps = (seconds) => 5 * Math.abs(((seconds + 8) % 16) - 8);
  expect(alarms({ x: laps }, 24)).toEqual([]);
  expect(alarms({ x: laps }, 40)).toHaveLength(1);
});

test('being carried to and fro in a queue is stuck after 20 s', () => {
  expect(alarms({ x: (seconds) => 5 * Math.abs(Math.sin(seconds * 1.5)), isDelayed: () => true }, 25)).toEqual([21]);
});

test('a slow way back over old ground, as in a queue, is not running to and fro', () => {
  expect(alarms({ x: (seconds) => (seconds < 2 ? 6 * seconds : 14 - seconds) })).toEqual([]);
});

test('moments of waiting, or of being cut off, do not restart the 3 s', () => {
  expect(alarms({ isDelayed: (seconds) => !inOddSeconds(seconds) })[0]).toBe(6);
  expect(alarms({ errand: (seconds) => (inOddSeconds(seconds) ? 'cut-off' : 'open') })[0]).toBe(6);
});

test('a long dig is not held against the run that follows it', () => {
  expect(alarms({ x: (seconds) => Math.max(0, seconds - 9), isDelayed: (seconds) => seconds < 8 })).toEqual([]);
});
