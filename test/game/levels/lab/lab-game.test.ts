import { surveyGround } from 'hotfoot/debug';
import { distance, vec3 } from 'hotfoot/math';
import { physicsBodiesOf } from '../../../../src/babylon/physics/havok-plugin.ts';
import { DEFAULT_CASE, METHODS, MOST_SEEKERS } from '../../../../src/game/levels/lab/lab-case.ts';
import { TILE_COUNT, Tile, tilesAlong } from '../../../../src/game/levels/lab/tiles.ts';
import { playRounds } from '../../../../tools/soak/run-soak.ts';
import { movesOf, openLab, tickUntil } from './support.ts';

const ALL_TILES = Array.from({ length: TILE_COUNT }, (_, tile) => tile);
const RIGHT_ACROSS = tilesAlong(vec3(-4.5, 0, -9.5), vec3(-4.5, 0, 9.5));
const hasArrived = ({ player, target }) => player.hasStopped && distance(player.body.position, target) < 0.6;

async function change(lab, changes) {
  lab.change(changes);
  await lab.yard.whenBuilt();
}

test.each(METHODS)('the seeker waits for the %s search, and then runs its route to the target', async (method) => {
  const { lab } = await openLab();
  lab.change({ method });
  const { body, start, trial } = lab.player;
  tickUntil(lab, () => trial.result);
  expect(distance(body.position, start)).toBeLessThan(0.1);
  const performed = [];
  lab.player.agent.onMoveStartedObservable.add(({ move }) => performed.push(move));
  tickUntil(lab, () => {
    return lab.player.hasStopped;
  });
  expect(performed).toEqual(movesOf(lab));
  expect(distance(body.position, lab.target)).toBeLessThan(0.6);
});

test('each method is best at something', async () => {
  const { lab } = await openLab();
  const { 'breadth-first': breadth, dijkstra, 'a-star': aStar, waypoints } = lab.comparison;
  expect(breadth.hops).toBeLessThanOrEqual(dijkstra.hops);
  expect(dijkstra.cost).toBeLessThan(breadth.cost);
  expect(aStar.cost).toBeCloseTo(dijkstra.cost, 4);
  expect(aStar.expansions).toBeLessThan(dijkstra.expansions);
  expect(waypoints).toMatchObject({ status: 'found', expansions: 0 });
});

test('a paused search moves only by steps, and an edit keeps its place', async () => {
  const { lab } = await openLab();
  lab.isPlaying = false;
  lab.step(1);
  lab.tick();
  const { closed, open } = lab.player.trial.sets();
  expect([closed.length, open.length]).toEqual([1, 8]);
  const { x, y, z } = lab.player.start;
  expect(lab.player.trial.current).toMatchObject({ x, y, z });
  lab.change({ diagonals: false });
  expect(lab.player.trial.sets().open).toHaveLength(4);
});

test('steps asked for while the table is being built are taken when it is there', async () => {
  const { lab } = await openLab();
  lab.isPlaying = false;
  lab.change({ method: 'waypoints' });
  lab.step(Infinity);
  lab.paint([0], Tile.Wall);
  expect(lab.isWaitingForTable).toBe(true);
  expect(lab.comparison.waypoints).toBeUndefined();
  await lab.yard.whenBuilt();
  tickUntil(lab, () => lab.player.trial.result, 5);
  expect(lab.player.trial.result.path.status).toBe('found');
});

test('the route follows the body', async () => {
  const { lab } = await openLab();
  lab.step(Infinity);
  expect(movesOf(lab)).toEqual(['jump', 'slide', 'climb']);
  await change(lab, { slideLength: 0 });
  expect(movesOf(lab)).not.toContain('slide');
  await change(lab, { jumpHeight: 0, reach: 0, maxDrop: 0 });
  expect(movesOf(lab)).toEqual([]);
  expect(surveyGround(lab.navigation).links.fall).toEqual([]);
  tickUntil(lab, () => hasArrived(lab));
});

test('the search follows its settings', async () => {
  const { lab } = await openLab();
  const routeWith = async (changes) => {
    lab.change({ ...DEFAULT_CASE.settings, method: 'a-star' });
    await change(lab, changes);
    return lab.player.trial.result;
  };
  const usual = await routeWith({});
  expect((await routeWith({ earlyExit: false })).expansions).toBeGreaterThan(usual.expansions);
  expect((await routeWith({ heuristicWeight: 3 })).expansions).toBeLessThan(usual.expansions);
  expect((await routeWith({ diagonals: false })).cost).toBeGreaterThan(usual.cost);
  expect((await routeWith({ obstaclePenalty: 3 })).cost).toBeGreaterThan(usual.cost);
  expect((await routeWith({ blurCells: 6 })).cost).not.toBeCloseTo(usual.cost, 2);
  expect(await routeWith({ budget: 50 })).toMatchObject({ path: { status: 'out-of-budget' }, expansions: 50 });
});

test('paint changes the route: rough ground costs more, and a wall stops all but a longer reach', async () => {
  const { lab } = await openLab();
  lab.step(Infinity);
  const { cost } = lab.player.trial.result;
  lab.paint(tilesAlong(vec3(-9.5, 0, -9.5), vec3(-9.5, 0, 9.5)), Tile.Rough);
  expect(lab.player.trial.result.cost).toBeGreaterThan(cost);

  lab.paint(RIGHT_ACROSS, Tile.Wall);
  await lab.yard.whenBuilt();
  tickUntil(lab, () => lab.player.hasStopped);
  expect(METHODS.map((method) => lab.comparison[method].status)).toEqual(METHODS.map(() => 'unreachable'));
  expect(lab.player.body.position.x).toBeCloseTo(-5.5, 0);
  await change(lab, { reach: 3 });
  tickUntil(lab, () => hasArrived(lab));
});

test('a start that is walled over moves to free ground, and comes back when the wall goes', async () => {
  const { lab } = await openLab();
  const { start } = lab.player;
  lab.paint(tilesAlong(start, start), Tile.Wall);
  expect(distance(lab.player.start, start)).toBeGreaterThan(0.3);
  tickUntil(lab, () => hasArrived(lab));
  lab.paint(ALL_TILES, Tile.Wall);
  tickUntil(lab, () => lab.player.hasStopped);
  lab.paint(ALL_TILES, Tile.Paving);
  expect(lab.player.start).toEqual(start);
});

test('seekers are added up to a limit, moved and removed, and a full lab gets round without sticking', async () => {
  const { lab } = await openLab();
  expect(lab.removeSeeker(0)).toBe(false);
  expect(lab.addSeeker(lab.player.start)).toBe(false);
  for (let count = 0; count < 30; count++) lab.addSeeker(vec3(-5.25 + (count % 3), 0, -9.25 + Math.floor(count / 3)));
  expect(lab.seekers).toHaveLength(MOST_SEEKERS);
  lab.moveSeeker(1, vec3(3.3, 0, 0.3));
  lab.removeSeeker(0);
  expect(distance(lab.seekers[0].start, vec3(3.3, 0, 0.3))).toBeLessThan(0.2);
  expect(lab.navigation.agents).toHaveLength(MOST_SEEKERS - 1);

  const faults = [];
  playRounds(lab, 0.5, (fault) => faults.push(fault));
  expect(faults).toEqual([]);
  for (const { body } of lab.seekers) expect(body.position.y).toBeCloseTo(lab.target.y, 1);
});

test('in watch mode the target moves on after each arrival', async () => {
  const { lab } = await openLab('watch');
  for (let trip = 0; trip < 3; trip++) {
    const { target } = lab;
    tickUntil(lab, () => hasArrived(lab));
    tickUntil(lab, () => distance(lab.target, target) > 0, 3);
  }
  expect(lab.player.trial.result).toBeUndefined();
});

test('leaves no collider behind', async () => {
  const { lab, scene } = await openLab();
  lab.paint(RIGHT_ACROSS, Tile.Wall);
  lab.dispose();
  expect(physicsBodiesOf(scene)).toHaveLength(0);
});
