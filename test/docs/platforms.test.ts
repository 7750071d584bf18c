import { readFileSync } from 'node:fs';
import { NavigationView } from 'hotfoot/debug';
import { chaseCrate } from '../../docs/examples/moving-obstacles.ts';
import { takeLift } from '../../docs/examples/platforms.ts';
import { at } from '../babylon/navigation/support.ts';
import { isResting, yard } from '../babylon/navigation/yard.ts';

test('the guard takes the lift, whose rides the debug view draws', async () => {
  const { navigation, box, node, play, renderUntil } = await yard(({ box }) => box([8.5, 0.4, 10], at(5.75, 7.8, 0)));
  const agent = takeLift(navigation, box([3, 0.2, 3], at(0, 0.1, 0), { shape: null }), node(at(-6, 0, 0)));
  const view = new NavigationView(navigation, { links: true });
  renderUntil(() => view.linkCounts.ride > 0);
  expect(play(25, () => isResting(agent))).toBe(true);
  expect(agent.position.y).toBeCloseTo(8);
});

test('the guard ends up on the crate', async () => {
  const { navigation, box, node, renderUntil } = await yard(() => {}, { autoUpdate: true });
  const agent = chaseCrate(navigation, box([2, 2, 2], at(3, 1, 0), { mass: 10 }), node(at(-6, 0, 0)));
  renderUntil(() => isResting(agent) && agent.position.y > 1);
  expect(agent.position.y).toBeCloseTo(2, 1);
  expect(readFileSync('docs/platforms.md', 'utf8')).toContain(
    readFileSync('docs/examples/moving-obstacles.ts', 'utf8'),
  );
});
