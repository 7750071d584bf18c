import { TICK, vec3 } from 'hotfoot/math';
import { createBody } from '../../../src/core/motor/body.ts';
import { StuckDetector } from '../../../tools/soak/stuck-detector.ts';

/** The times within 12 s at which an enemy is found stuck, given its place and pursuit as functions of time. */
function alarms(xAt, pursuitAt) {
  const detector = new StuckDetector();
  const enemy = { body: createBody(vec3()), pursuit: 'idle' };
  const times = [];
  for (let tick = 1; tick <= 12 / TICK; tick++) {
    enemy.body.position.x = xAt(tick * TICK);
    enemy.pursuit = pursuitAt(tick * TICK);
    if (detector.isStuck(enemy)) times.push(Math.round(tick * TICK));
  }
  return times;
}

const still = () => 0;
const closing = () => 'closing';

test('an enemy that stands still is stuck every 3 s, or every 10 s while it digs, rides or waits', () => {
  expect(alarms(still, closing)).toEqual([3, 6, 9, 12]);
  expect(alarms(still, () => 'delayed')).toEqual([10]);
});

test.each(['reached', 'unreachable', 'idle'])('standing still is fine when the pursuit is %s', (pursuit) => {
  expect(alarms(still, () => pursuit)).toEqual([]);
});

test('the line lies at 0.5 m in 3 s', () => {
  expect(alarms((seconds) => (0.49 * seconds) / 3, closing)).toHaveLength(4);
  expect(alarms((seconds) => (0.51 * seconds) / 3, closing)).toEqual([]);
});

test('jitter gains nothing', () => {
  expect(alarms((seconds) => 0.2 * Math.sin(seconds * 30), closing)).toHaveLength(4);
});

test('moments of waiting do not restart the 3 s', () => {
  expect(alarms(still, (seconds) => (Math.floor(seconds) % 2 ? 'closing' : 'delayed'))[0]).toBe(6);
});

test('a long dig is not held against the run that follows it', () => {
  const xAt = (seconds) => Math.max(0, seconds - 9);
  expect(alarms(xAt, (seconds) => (seconds < 8 ? 'delayed' : 'closing'))).toEqual([]);
});
