import { vec3 } from 'hotfoot/math';
import { CHALLENGES } from '../../../src/game/difficulty.ts';
import { RelicHunt } from '../../../src/game/rules/relic-hunt.ts';
import { Round } from '../../../src/game/rules/round.ts';

const [LOW, HIGH, EXIT] = [vec3(10, 0, 0), vec3(20, 3, 0), vec3(30, 0, 0)];

function createHunt(relics = [LOW, HIGH]) {
  const round = new Round(CHALLENGES.normal);
  const hunt = new RelicHunt(round, relics, EXIT);
  const visit = (feet) => {
    round.beginTick();
    hunt.tick(feet);
    return round.events.map(({ kind }) => kind);
  };
  return { round, hunt, visit };
}

test('the exit wins the round only once every relic is taken', () => {
  const { round, hunt, visit } = createHunt();
  expect(visit(EXIT)).toEqual([]);
  expect(visit(LOW)).toEqual(['relic']);
  expect(visit(LOW)).toEqual([]);
  expect(hunt.goals).toEqual([HIGH]);
  expect(visit(HIGH)).toEqual(['relic', 'exit-open']);
  expect(hunt.goals).toEqual([EXIT]);
  expect(visit(EXIT)).toEqual(['won']);
  expect(round.outcome).toBe('won');
});

test('a relic is not taken from the storey below or above it', () => {
  const { visit } = createHunt();
  expect(visit(vec3(20, 0, 0))).toEqual([]);
  expect(visit(vec3(10, 3, 0))).toEqual([]);
});

test('nothing is taken once the round is lost, and a reset puts the relics back', () => {
  const { round, hunt, visit } = createHunt();
  visit(LOW);
  round.end('lost', LOW);
  expect(visit(HIGH)).toEqual([]);
  hunt.reset();
  expect(hunt.goals).toEqual([LOW, HIGH]);
});

test('with no relics the exit is open from the start', () => {
  expect(createHunt([]).visit(EXIT)).toEqual(['won']);
});
