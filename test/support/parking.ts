import { distance, seededRandom, TICK, TICKS_PER_SECOND, vec3 } from 'hotfoot/math';
import { createInput } from '../../src/game/input.ts';

/** Five presses a second. */
const isTapped = (tick) => tick % (TICKS_PER_SECOND / 5) < 2;
const BUTTONS = ['jump', 'slide', 'use', 'primary', 'secondary'];

/** What the fingers do on each tick: nothing, or one input held or tapped. */
export const HABITS = [
  ['nothing', () => ({})],
  ...BUTTONS.map((button) => [`holding ${button}`, () => ({ [button]: true })]),
  ...BUTTONS.map((button) => [`tapping ${button}`, (tick) => ({ [button]: isTapped(tick) })]),
  ['holding a direction', () => ({ move: vec3(1, 0, 0) })],
  ['tapping a direction', (tick) => ({ move: vec3(0, 0, +isTapped(tick)) })],
];

/** Seeded places that the player can reach, each next to the last, so that the enemies have not far to come. */
export function parkingPlaces({ navigation, player }, count, seed = 1) {
  const random = seededRandom(seed);
  const left = Array.from({ length: count }, () => navigation.getRandomReachablePoint(player.body.position, random));
  const tour = [];
  for (let last = player.body.position; left.length > 0; last = tour.at(-1)) {
    const away = left.map((place) => distance(place, last));
    tour.push(...left.splice(away.indexOf(Math.min(...away)), 1));
  }
  return tour;
}

/** Plays on with a habit, and says whether the player is caught in time. The round is then as good as new. */
export function isCaught(game, habit, seconds) {
  const { round } = game;
  const { lives } = round;
  for (let tick = 0; tick < seconds / TICK && round.lives === lives; tick++) {
    game.tick({ ...createInput(), ...habit(tick) });
    if (round.outcome === 'won') game.restart();
  }
  const hasLostLife = round.lives < lives;
  round.reset();
  return hasLostLife;
}

/** Parks the player at each place in turn, with each habit in turn, and lists those where nobody caught them. */
export function safeSpotsAmong(game, places, seconds) {
  return places.flatMap((place, index) => {
    const [name, habit] = HABITS[index % HABITS.length];
    game.player.spawn(place);
    if (isCaught(game, habit, seconds)) return [];
    const { x, y, z } = game.player.body.position;
    return `${name} from ${place.asArray().map((metres) => metres.toFixed(1))}, last at ${[x, y, z].map((metres) => metres.toFixed(1))}`;
  });
}
