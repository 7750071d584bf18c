// With workers, an edit is baked after its call has returned.
import { useLateJobs } from '../../support/late-jobs.ts';
import { at } from './support.ts';
import { record, yard } from './yard.ts';

const [WEST, EAST] = [at(-7, 0, 0), at(7, 0, 0)];

async function walledOff() {
  const setting = await yard();
  const jobs = useLateJobs(setting.navigation);
  const { jobsHere } = setting.navigation.statistics;
  const wall = setting.box([1, 7, 12], at(0, 3.5, 0), { shape: null });
  setting.navigation.addObstacle(wall);
  return { ...setting, jobs, wall, jobsSince: () => setting.navigation.statistics.jobsHere - jobsHere };
}

test('findPath waits for the workers, sees the obstacle, and bakes nothing itself', async () => {
  const { navigation, jobs, wall, jobsSince } = await walledOff();
  expect((await jobs.during(navigation.findPath(WEST, EAST))).status).toBe('unreachable');
  navigation.removeObstacle(wall);
  expect((await jobs.during(navigation.findPath(WEST, EAST))).status).toBe('found');
  expect(jobsSince()).toBe(0);
});

test('a search that waits can be aborted, and ends with its navigation', async () => {
  const { navigation } = await walledOff();
  const controller = new AbortController();
  const paths = [navigation.findPath(WEST, EAST, { signal: controller.signal }), navigation.findPath(WEST, EAST)];
  const settled = navigation.whenSettled();
  controller.abort();
  expect((await paths[0]).status).toBe('cancelled');
  navigation.dispose();
  expect((await paths[1]).status).toBe('cancelled');
  await expect(settled).resolves.toBeUndefined();
});

test.each([
  ['canReach', ({ navigation }) => !navigation.canReach(WEST, EAST)],
  ['getClosestPoint', ({ navigation }) => navigation.getClosestPoint(at(0, 0, 0)).length() > 0.7],
  ['getRandomReachablePoint', ({ navigation }) => navigation.getRandomReachablePoint(WEST, () => 0.999).x < 0],
  ['cells', ({ navigation: { cells } }) => !cells.findPath(cells.cellAt(WEST), cells.cellAt(EAST))],
  ['addAgent', ({ navigation, node }) => navigation.addAgent(node(at(0, 7, 0))).position.y > 6.9],
])('%s sees an edit at once, though no worker has replied', async (_, seesWall) => {
  const setting = await walledOff();
  await setting.jobs.posted();
  expect(seesWall(setting)).toBe(true);
});

test('a program that ticks in a loop, and so hears from no worker, gets its edits all the same', async () => {
  const { navigation, wall, play, send } = await walledOff();
  const agent = send(WEST, EAST);
  expect(play(6, () => agent.status === 'unreachable')).toBe(true);
  expect(agent.position.x).toBeLessThan(-0.7);
  navigation.removeObstacle(wall);
  expect(play(6, () => agent.status === 'arrived')).toBe(true);
});

test('the job of a worker that fails is done here', async () => {
  const { navigation, jobs, jobsSince } = await walledOff();
  const path = navigation.findPath(WEST, EAST);
  await jobs.posted();
  await jobs.reply(0, true);
  expect((await jobs.during(path)).status).toBe('unreachable');
  expect(jobsSince()).toBe(1);
});

test('steady editing starves no search', async () => {
  const { navigation, box, jobs } = await walledOff();
  const crate = box([1, 1, 1], at(3, 0.5, 0), { shape: null });
  let path;
  navigation.findPath(WEST, EAST).then((found) => (path = found));
  for (let edit = 0; edit < 50 && !path; edit++) {
    crate.position.z = edit % 2;
    navigation.addObstacle(crate);
    await jobs.turn();
  }
  expect(path.status).toBe('unreachable');
});

test('an agent is not told that its target is out of reach while the links of an edit are being found', async () => {
  const { navigation, box, play, send } = await yard(({ box }) => box([4, 2, 10], at(8, 1, 0)));
  const jobs = useLateJobs(navigation);
  const agent = send(at(5.4, 0, 0), null);
  const told = record(agent.onUnreachableObservable);
  navigation.addObstacle(box([0.5, 0.1, 10], at(5.5, 0.05, 0), { shape: null }));
  await jobs.posted();
  await jobs.reply();
  agent.setTarget(at(7, 2, 0));
  expect(play(5, () => agent.status === 'arrived')).toBe(true);
  expect(told).toEqual([]);
});
