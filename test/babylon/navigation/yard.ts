import { Navigation } from 'hotfoot';
import { TICK } from 'hotfoot/math';
import { at, userScene } from './support.ts';

/** A floor of 20 × 10 m, baked after `build`, and a clock that the test turns. `onTick` runs before each tick. */
export async function yard(build = () => {}, { onTick = () => {}, sceneKind, ...options } = {}) {
  const setting = await userScene(sceneKind);
  const built = build(setting);
  const navigation = await Navigation.bake(setting.scene, { autoUpdate: false, ...options });
  const errors = [];
  navigation.onErrorObservable.add((error) => errors.push(error.message));

  /** Says whether `until` came true in time. */
  function play(seconds, until = () => false) {
    for (let tick = 0; tick < seconds / TICK; tick++) {
      onTick();
      navigation.update(TICK);
      if (until()) return true;
    }
    return false;
  }

  function send(from, to, agentOptions) {
    const agent = navigation.addAgent(setting.node(from.clone()), agentOptions);
    agent.setTarget(to);
    return agent;
  }

  return { ...setting, built, navigation, errors, play, send };
}

/** A wall across the yard at x = 0, too high to climb, with a doorway of 1.6 m around each `z`. */
export function wallWithDoorways({ box }, ...zs) {
  const edges = [-5, ...zs.flatMap((z) => [z - 0.8, z + 0.8]), 5];
  for (let index = 0; index < edges.length; index += 2) {
    box([0.4, 6, edges[index + 1] - edges[index]], at(0, 3, (edges[index] + edges[index + 1]) / 2));
  }
}

/** Thirty places to start from, west of x = -4. */
export const thirtyStarts = () =>
  Array.from({ length: 30 }, (_, index) => at(-5 - Math.floor(index / 8), 0, (index % 8) - 3.5));

export const isResting = (agent) => agent.status === 'arrived' && agent.state === 'idle';

export function record(observable) {
  const told = [];
  observable.add((news) => told.push(news));
  return told;
}
