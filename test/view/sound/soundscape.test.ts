import { vec3 } from 'hotfoot/math';
import { createBody } from '../../../src/core/motor/body.ts';
import { Soundscape } from '../../../src/view/sound/soundscape.ts';

/** Faces -Z, so +X is to the right. */
const EAR = { position: vec3(), heading: Math.PI };

function listen(enemies = []) {
  const game = { player: { kind: 'runner', body: createBody(vec3()) }, enemies, events: [], outcome: 'playing' };
  const heard = [];
  const soundscape = new Soundscape(game, { play: (name, voicing) => heard.push({ name, ...voicing }) });
  return { game, heard, tick: () => soundscape.afterTick(EAR) };
}

test('a run, a jump, a landing and a slide each make their sound', () => {
  const { game, heard, tick } = listen();
  const { body } = game.player;
  body.position.x = 0.1;
  for (const state of ['run', 'jump', 'fall', 'idle', 'slide']) {
    Object.assign(body, { state, grounded: state !== 'jump' && state !== 'fall' });
    for (let ticks = 0; ticks < 40; ticks++) tick();
  }
  expect(heard.map(({ name }) => name)).toEqual(['step', 'step', 'jump', 'land', 'slide']);
});

test('a sound comes from its side, and is fainter from afar', () => {
  const { game, heard, tick } = listen();
  game.events.push({ kind: 'roar', at: vec3(5, 0, 0) }, { kind: 'block-broken', at: vec3(-30, 0, 0) });
  tick();
  const [near, far] = heard;
  expect(near.pan).toBeGreaterThan(0.5);
  expect(far.pan).toBeLessThan(-0.5);
  expect(far.gain).toBeLessThan(near.gain / 2);
});

test("a crowd's blows do not pile up", () => {
  const { game, heard, tick } = listen();
  game.events.push(...Array.from({ length: 200 }, () => ({ kind: 'strike', at: vec3(1, 0, 0) })));
  tick();
  expect(heard).toHaveLength(1);
});
