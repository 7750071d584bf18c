import { readFileSync } from 'node:fs';
import { Navigation } from 'hotfoot';
import { bakeForParkour } from '../../docs/examples/moves.ts';
import { addKeyboardPlayer } from '../../docs/examples/player.ts';
import { at, userScene } from '../babylon/navigation/support.ts';

test.each([
  ['moves', 'moves'],
  ['moves', 'dash'],
  ['player', 'player'],
])('%s.md shows %s.ts as it is run', (page, program) => {
  expect(readFileSync(`docs/${page}.md`, 'utf8')).toContain(readFileSync(`docs/examples/${program}.ts`, 'utf8'));
});

test('the program of moves.md vaults a wall and takes the pad to a roof', async () => {
  const { scene, box, node, renderUntil } = await userScene();
  box([0.3, 1, 10], at(-5, 0.5, 0));
  box([4, 5, 10], at(8, 2.5, 0));
  const navigation = await bakeForParkour(scene, box([2, 0.1, 2], at(0, 0, 0), { shape: null }));
  const agent = navigation.addAgent(node(at(-9, 0, 0)));
  const moves = new Set();
  agent.setTarget(at(9, 5, 3));
  renderUntil(
    () => agent.status === 'arrived',
    () => moves.add(agent.move),
  );
  expect(moves).toEqual(new Set([null, 'vault', 'jump-pad']));
});

test('the program of player.md runs and climbs by the keys', async () => {
  const { scene, box, node, renderUntil } = await userScene();
  box([4, 2, 10], at(4, 1, 0));
  const player = addKeyboardPlayer(await Navigation.bake(scene), node(at(-5, 0, 0)), new Set(['KeyD', 'Space']));
  renderUntil(() => player.position.x > 3);
  expect(player.position.y).toBeCloseTo(2);
});
