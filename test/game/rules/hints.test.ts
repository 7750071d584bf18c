import { TICK } from 'hotfoot/math';
import { Hints } from '../../../src/game/rules/hints.ts';

function lesson(text) {
  const state = { needed: false, done: false };
  return Object.assign(state, { hint: { text }, isNeeded: () => state.needed, isDone: () => state.done });
}

function after(seconds, hints) {
  for (let tick = 0; tick < seconds / TICK; tick++) hints.tick();
  return hints.current?.text;
}

test('a hint shows where it is needed, lingers, and returns until its move is done', () => {
  const jump = lesson('Jump');
  const hints = new Hints([jump]);
  expect(after(1, hints)).toBeUndefined();
  jump.needed = true;
  expect(after(5, hints)).toBe('Jump');
  jump.needed = false;
  expect(after(1, hints)).toBe('Jump');
  expect(after(1, hints)).toBeUndefined();
  jump.needed = true;
  expect(after(1, hints)).toBe('Jump');
  jump.done = true;
  expect(after(TICK, hints)).toBeUndefined();
  jump.done = false;
  expect(after(1, hints)).toBeUndefined();
});

test('a hint stays long enough to read before a more urgent one takes its place', () => {
  const [jump, slide] = [lesson('Jump'), lesson('Slide')];
  const hints = new Hints([jump, slide]);
  slide.needed = true;
  after(1, hints);
  jump.needed = true;
  expect(after(1, hints)).toBe('Slide');
  expect(after(1, hints)).toBe('Jump');
});
