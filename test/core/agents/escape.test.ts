import { playground } from '../../support/playground.ts';
import { block, floor, slope } from '../../support/shapes.ts';

const ground = floor([-8, 8], 0, [-8, 8]);
const sides = (height, zs) => [block([-2, -0.315], [0, height], zs), block([0.315, 2], [0, height], zs)];
const ends = (height) => [block([-2, 2], [0, height], [-2, -1]), block([-2, 2], [0, height], [1, 2])];
const mirrored = (solid) => solid.map((corners) => corners.map(([x, y, z]) => [-x, y, z]));
const bank = slope([0, 1.2], 2.4, [-5, 5]);

/** Puts an agent where no route starts, and sends it to a corner of the yard. */
async function sendFrom(solids, point, seed) {
  const { navigation, at, node } = await playground([ground, ...solids], { seed });
  const agent = navigation.addAgent(node([6, 0, 6]));
  agent.core.teleport(at(point));
  agent.push(at([0, 0, 0]).scale(0));
  agent.setTarget(at([7, 0, 0]));
  navigation.update(20);
  return { agent, metresLeft: agent.position.subtract(at([7, 0, 0])).length() };
}

describe.each([0, 1, 2])('placed by seed %i, an agent gets out of', (seed) => {
  test.each([
    ['a long slot between high walls', sides(5, [-6, 6]), [0, 0, 0]],
    ['a closed slot, by climbing', [...sides(2.2, [-1, 1]), ...ends(2.2)], [0, 0, 0]],
    ['a steep ditch', [bank, mirrored(bank)], [0, 1.5, 0]],
  ])('%s', async (_, solids, point) => {
    expect((await sendFrom(solids, point, seed)).metresLeft).toBeLessThan(0.5);
  });
});

test('an agent that has no way out stays in its slot', async () => {
  const { agent } = await sendFrom([...sides(5, [-1, 1]), ...ends(5)], [0, 0, 0], 0);
  expect(Math.abs(agent.position.x)).toBeLessThan(0.1);
  expect(agent.position.y).toBeCloseTo(0);
});
