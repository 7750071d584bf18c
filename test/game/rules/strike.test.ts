import { TICK, vec3 } from 'hotfoot/math';
import { createBody } from '../../../src/core/motor/body.ts';
import { CHALLENGES, DIFFICULTIES } from '../../../src/game/difficulty.ts';
import { Round } from '../../../src/game/rules/round.ts';
import { GRAB, Strike } from '../../../src/game/rules/strike.ts';
import { addBox } from '../../support/physics/colliders.ts';
import { HavokProbe } from '../../support/physics/havok-probe.ts';
import { sceneForFile } from '../../support/scene.ts';

let scene;
let probe;

beforeAll(async () => {
  scene = await sceneForFile();
  probe = new HavokProbe(scene);
  addBox(scene, { centre: vec3(-0.5, 1.5, 0), size: vec3(0.2, 3, 4) });
});

/** A chaser at the origin, with a wall behind it, and the player at `feet`. */
function duel(feet, difficulty = 'normal') {
  const round = new Round(CHALLENGES[difficulty]);
  const strike = new Strike(GRAB, round, probe);
  const chaser = { kind: 'chaser', body: createBody(vec3()) };
  const player = createBody(feet);
  const log = [];
  const play = (seconds, handsAreFree = true) => {
    for (let tick = 0; tick < seconds / TICK; tick++) {
      round.beginTick();
      strike.tick(chaser, player, handsAreFree);
      log.push(...round.events.map(({ kind }) => ({ kind, at: round.seconds })));
    }
    return log.map(({ kind }) => kind);
  };
  return { round, player, log, play };
}

test.each(DIFFICULTIES)('on %s a strike is signalled for the whole wind-up before it lands', (difficulty) => {
  const { round, log, play } = duel(vec3(1, 0, 0), difficulty);
  expect(play(1)).toEqual(['wind-up', 'strike', 'caught']);
  expect(log[1].at - log[0].at).toBeCloseTo(CHALLENGES[difficulty].windUpSeconds, 1);
  expect(round.lives).toBe(2);
});

test.each([
  ['running off', (player) => Object.assign(player.position, { x: 3 })],
  ['climbing', (player) => Object.assign(player.position, { y: 2 })],
  ['sliding', (player) => Object.assign(player, { state: 'slide' })],
  ['taking cover', (player) => Object.assign(player.position, { x: -1 })],
])('%s during the wind-up dodges it', (_, dodge) => {
  const { round, player, play } = duel(vec3(1, 0, 0));
  play(0.2);
  dodge(player);
  expect(play(0.5)).toEqual(['wind-up', 'strike']);
  expect(round.lives).toBe(3);
});

test('no strike begins through a wall, or with busy hands', () => {
  expect(duel(vec3(-1, 0, 0)).play(1)).toEqual([]);
  expect(duel(vec3(1, 0, 0)).play(1, false)).toEqual([]);
});

test('the player is safe for a while after each catch, and the third ends the round', () => {
  const { round, log, play } = duel(vec3(1, 0, 0));
  play(20);
  const catches = log.filter(({ kind }) => kind === 'caught');
  expect(catches).toHaveLength(3);
  expect(catches[1].at - catches[0].at).toBeGreaterThan(CHALLENGES.normal.safeSeconds);
  expect(log.at(-1).kind).toBe('lost');
  expect(round).toMatchObject({ outcome: 'lost', lives: 0, seconds: catches[2].at });
});
