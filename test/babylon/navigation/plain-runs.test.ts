import { distanceAcross } from 'hotfoot/math';
import { at } from './support.ts';
import { yard } from './yard.ts';

/** Large enough for its open tiles to be one place each. */
const plain = (build = () => {}) =>
  yard(
    (setting) => {
      setting.floor.dispose();
      setting.box([140, 1, 140], at(0, -0.5, 0));
      build(setting);
    },
    { worker: false },
  );

const KINDS = {
  'in a crowd': ({ navigation, node }, from, to) => navigation.addCrowd(to).addAgent(node(from.clone())),
  alone: ({ send }, from, to) => send(from, to),
};

/** The metres that it runs until it arrives. */
function metresOf({ play }, agent, onTick = () => {}) {
  let metres = 0;
  const hasArrived = play(40, () => {
    metres += distanceAcross(agent.body.previous, agent.body.position);
    onTick(agent.body.position);
    return agent.status === 'arrived';
  });
  expect(hasArrived).toBe(true);
  return metres;
}

test('agents run straight across a plain, and follow a target that moves within a tile', async () => {
  const course = await plain();
  const { graph } = course.navigation.navigatorOf();
  expect(graph.isWide(graph.placeAt(at(0, 0, 0), 0.1))).toBe(true);
  for (const start of Object.values(KINDS)) {
    for (const [from, to] of [
      [at(-61, 0, -23), at(49, 0, 25)],
      [at(1, 0, 1), at(7, 0, 6)],
      [at(-67, 0, 30), at(20, 0, 67)],
    ]) {
      const agent = start(course, from, to);
      expect(metresOf(course, agent)).toBeLessThan(distanceAcross(from, to) * 1.03);
      to.x += 6;
      course.play(0.1);
      expect(metresOf(course, agent)).toBeLessThan(6.2);
      agent.dispose();
    }
  }
});

test('they do not cut across a wall or a forbidden area', async () => {
  const course = await plain(({ box }) => box([1, 6, 30], at(-30, 3, 0)));
  course.navigation.addArea('fire', { min: at(25, -1, -10), max: at(35, 2, 10) }, { cost: Infinity });
  for (const start of Object.values(KINDS)) {
    const agent = start(course, at(-60, 0, 1), at(60, 0, 2));
    const metres = metresOf(course, agent, ({ x, z }) => {
      if (Math.abs(x - 30) < 5) expect(Math.abs(z)).toBeGreaterThan(10);
    });
    expect(metres).toBeLessThan(132);
    agent.dispose();
  }
});
