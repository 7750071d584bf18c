import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TICK } from 'hotfoot/math';
import { at } from './support.ts';
import { isResting, yard } from './yard.ts';

/** Moves a node from stop to stop and back, with a rest at each, until `isRunning` is turned off. */
export function shuttle(node, stops, { speed = 3, restSeconds = 2 } = {}) {
  const round = [...stops, ...stops.slice(1, -1).reverse()];
  let [next, rest] = [1, restSeconds];
  return {
    isRunning: true,
    advance(seconds) {
      if (!this.isRunning) return;
      rest -= seconds;
      if (rest > 0) return;
      const share = Math.min(1, (speed * seconds) / Vector3.Distance(node.position, round[next]));
      node.position = Vector3.Lerp(node.position, round[next], share);
      if (share === 1) [next, rest] = [(next + 1) % round.length, restSeconds];
    },
  };
}

async function platformYard(
  build,
  size,
  stops,
  { body = { shape: null }, timetable, seconds, patienceSeconds, ...options },
) {
  let driver;
  const setting = await yard(
    (parts) => {
      build(parts);
      return parts.box(size, stops[0].clone(), body);
    },
    { onTick: () => driver.advance(TICK), ...options },
  );
  const deck = setting.built;
  driver = shuttle(deck, stops, timetable);
  return {
    ...setting,
    deck,
    driver,
    platform: setting.navigation.addPlatform(deck, { stops, seconds, patienceSeconds }),
  };
}

/** A deck of 3 × 3 m that crosses from the yard's edge at x = 10 to an island from x = 22 to 32. */
export function ferryYard({ gap = 0, build = () => {}, ...options } = {}) {
  const stops = [at(11.5 + gap, -0.15, 0), at(20.5 - gap, -0.15, 0)];
  const withIsland = (parts) => [parts.box([10, 1, 10], at(27, -0.5, 0)), build(parts)];
  return platformYard(withIsland, [3, 0.3, 3], stops, options);
}

/** A deck of 3 × 3 m around x = 0 that rises from the yard to floors east of x = 1.5. `top` is its height at first. */
export function liftYard({ top = 0.3, floors = [8], build = () => {}, ...options } = {}) {
  const stops = [top, ...floors].map((y) => at(0, y - 0.15, 0));
  const withFloors = (parts) => [floors.map((y) => parts.box([8.5, 0.4, 10], at(5.75, y - 0.2, 0))), build(parts)];
  return platformYard(withFloors, [3, 0.3, 3], stops, options);
}

export const where = ({ position, status, state }) =>
  `${position.asArray().map((each) => each.toFixed(2))} ${status} ${state}`;

export function expectArrival({ play }, agents, seconds, eachTick = () => {}) {
  play(seconds, () => {
    eachTick();
    return agents.every(isResting);
  });
  expect(agents.filter((agent) => !isResting(agent)).map(where)).toEqual([]);
}
