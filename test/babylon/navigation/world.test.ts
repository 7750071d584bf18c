import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { sendEnemies } from '../../../docs/examples/agents.ts';
import { sendGuard } from '../../../docs/examples/world.ts';
import { at, userScene } from './support.ts';
import { isResting, record, wallWithDoorways, yard } from './yard.ts';

test('the program of world.md gets its guard across unhurt', async () => {
  const { navigation, node, built, play } = await yard((setting) => {
    wallWithDoorways(setting, 0);
    setting.box([10, 1, 10], at(30, -0.5, 0));
    return setting.box([0.2, 6, 1.6], at(0, 3, 0));
  });
  const guard = sendGuard(navigation, node(at(-8, 0, 0)), built);
  const [states, damage] = [record(guard.onStateChangedObservable), record(guard.onDamagedObservable)];
  expect(play(8, () => isResting(guard))).toBe(true);
  expect([states.includes('warp'), damage, built.isEnabled()]).toEqual([true, [], false]);
});

test('the program of agents.md stops each enemy at its own distance from the nearer target', async () => {
  const { scene, node, renderUntil } = await userScene();
  const targets = [node(at(9, 0, 4)), node(at(5, 0, 0))];
  const { agents } = await sendEnemies(scene, [node(at(-8, 0, 3)), node(at(-8, 0, -3))], targets);
  renderUntil(() => agents.every(isResting));
  const gaps = agents.map(({ position }) => Vector3.Distance(position, targets[1].position));
  expect(gaps).toEqual([expect.closeTo(8, 0), expect.closeTo(1.5, 0)]);
});
