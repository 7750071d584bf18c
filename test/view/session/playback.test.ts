import { clone, distance, distanceAcross, lerp, TICK, vec3 } from 'hotfoot/math';
import { createRooftops } from '../../../src/game/levels/rooftops/rooftops.ts';
import { Director } from '../../../src/view/camera/director.ts';
import { steer } from '../../../src/view/input/steer.ts';
import { Playback } from '../../../src/view/session/playback.ts';
import { sceneForFile } from '../../support/scene.ts';

let game;

beforeAll(async () => {
  const scene = await sceneForFile();
  game = await createRooftops({ scene, worker: false, seed: 1, difficulty: 'easy', mode: 'play' });
});

/** A new round, in which the keys depend only on the tick. */
function playWith(keysAt) {
  game.restart();
  let ticks = 0;
  const hands = {
    isMouseLooking: false,
    read(input, heading) {
      const { right = 0, jump = false } = keysAt(ticks++);
      steer(input.move, right, 1, heading);
      input.jump = jump;
    },
  };
  const director = new Director(game, 'play');
  return { playback: new Playback(game, 'play', director, hands), director };
}

test('the same keys give the same run at 30, 60 and 144 frames a second', () => {
  const [slow, usual, fast] = [30, 60, 144].map((rate) => {
    const { playback, director } = playWith((tick) => ({ right: tick > 100 ? 1 : 0, jump: tick % 50 === 49 }));
    for (let frame = 0; frame < 3 * rate; frame++) playback.advance(1 / rate);
    return { seconds: game.seconds, feet: clone(game.player.body.position), heading: director.rig.heading };
  });
  expect(usual.seconds).toBeCloseTo(3);
  expect(usual.heading).not.toBeCloseTo(Math.PI);
  expect([slow, fast]).toEqual([usual, usual]);
});

test('at 144 frames a second, a steady run moves the body and the camera equally far in every frame', () => {
  const { playback, director } = playWith(() => ({}));
  const { body } = game.player;
  const frames = Array.from({ length: 80 }, () => {
    playback.advance(1 / 144);
    const feet = lerp(vec3(), body.previous, body.position, playback.takeFrame().blend);
    return { feet, camera: clone(director.rig.position) };
  }).slice(40);
  for (let frame = 1; frame < frames.length; frame++) {
    expect(distance(frames[frame].feet, frames[frame - 1].feet)).toBeCloseTo(6 / 144, 3);
    expect(distanceAcross(frames[frame].camera, frames[frame - 1].camera)).toBeCloseTo(6 / 144, 3);
  }
});

test('a stall does not fast-forward the game', () => {
  const { playback } = playWith(() => ({}));
  playback.advance(60);
  playback.advance(TICK);
  expect(game.seconds).toBeLessThan(0.25);
});

test('slow motion runs at a quarter of the speed', () => {
  const { playback, director } = playWith(() => ({}));
  director.isSlow = true;
  for (let frame = 0; frame < 120; frame++) playback.advance(1 / 60);
  expect(game.seconds).toBeCloseTo(0.5);
});
