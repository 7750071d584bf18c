import { Reaction } from '../../../src/view/characters/reaction.ts';

function play(reaction, ticks, outcome, ...kinds) {
  for (let tick = 0; tick < ticks; tick++) {
    reaction.afterTick({ outcome, events: tick === 0 ? kinds.map((kind) => ({ kind })) : [] });
  }
  return reaction.action;
}

test('a catch makes the runner flinch for a moment', () => {
  const reaction = new Reaction();
  expect(play(reaction, 10, 'playing', 'caught').name).toBe('flinch');
  expect(play(reaction, 60, 'playing')).toBeUndefined();
});

test.each([
  ['lost', ['caught', 'lost'], 'slump'],
  ['won', ['won'], 'cheer'],
])('a round that is %s holds its pose until the next one', (outcome, kinds, name) => {
  const reaction = new Reaction();
  expect(play(reaction, 300, outcome, ...kinds)).toEqual({ name, progress: 1 });
  expect(play(reaction, 1, 'playing')).toBeUndefined();
});
