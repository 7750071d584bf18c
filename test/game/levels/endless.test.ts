import { Navigation } from 'hotfoot';
import { vec3 } from 'hotfoot/math';
import { addLayoutColliders } from '../../../src/game/layout/colliders.ts';
import { ground } from '../../../src/game/layout/pieces.ts';
import { createEndless } from '../../../src/game/levels/endless/endless.ts';
import { LOT_LENGTH, LOT_WIDTH, Lot, OBSTACLES, OPEN_LOTS } from '../../../src/game/levels/endless/lots.ts';
import { PlotWindow } from '../../../src/game/levels/endless/plot-window.ts';
import { createPlot, HALF_WIDTH, lanePoint, PLOT_LENGTH } from '../../../src/game/levels/endless/plots.ts';
import { MOST_CHASERS } from '../../../src/game/levels/endless/pursuit.ts';
import { Tally } from '../../../tools/soak/tally.ts';
import { createContext, play } from '../../support/game.ts';
import { sceneForTest } from '../../support/scene.ts';

test('a seed and a number decide a plot, which keeps to its own ground', () => {
  expect(createPlot(1, 7)).toEqual(createPlot(1, 7));
  expect(createPlot(1, 7)).not.toEqual(createPlot(2, 7));
  for (let index = 0; index < 300; index++) {
    const built = createPlot(index, index).pieces.filter(({ kind }) => kind !== 'ground' && kind !== 'boundary');
    const north = -(index + 1) * PLOT_LENGTH;
    const isInside = ({ x, z }) =>
      x[0] >= -HALF_WIDTH && x[1] <= HALF_WIDTH && z[0] >= north && z[1] <= north + LOT_LENGTH;
    expect(built.filter((piece) => !isInside(piece))).toEqual([]);
  }
});

test.each([...new Set([...OBSTACLES, ...OPEN_LOTS])].map((build) => [build.name, build]))(
  'the lot "%s" can be crossed both ways, by a move if it is an obstacle',
  async (_, build) => {
    const scene = await sceneForTest();
    const pieces = build(new Lot(0, 0, false, () => 0.6));
    addLayoutColliders(scene, [ground([0, LOT_WIDTH], [-LOT_LENGTH - 3, 3]), ...pieces]);
    const navigation = await Navigation.bake(scene, { worker: false });
    const ends = [vec3(6, 0, 1.5), vec3(6, 0, -LOT_LENGTH - 1.5)];
    for (const [from, to] of [ends, ends.toReversed()]) {
      const { status, steps } = await navigation.findPath(from, to);
      expect([status, steps.some(({ move }) => move !== 'run')]).toEqual(['found', OBSTACLES.includes(build)]);
    }
  },
);

test('a window builds the nearest plot first, and drops each plot once', () => {
  const log = [];
  const plots = new PlotWindow(function* (index, disposables) {
    disposables.keep({ dispose: () => log.push(`-${index}`) });
    yield log.push(`+${index}`);
  }, 1);
  plots.moveTo(5);
  plots.finish();
  plots.moveTo(8);
  plots.step();
  plots.dispose();
  expect(log.join(' ')).toBe('+5 +4 +6 -4 -5 +8 -6 -8');
});

test('a run goes on into new ground with nobody stuck, counts who gave up, and can begin again', async () => {
  const context = await createContext({ mode: 'watch', difficulty: 'easy', seed: 3 });
  const game = await createEndless(context);
  const { navigation, pursuit, town } = game;
  for (const { agent } of pursuit.enemies.splice(10)) agent.dispose();
  // These two are left behind.
  for (const { agent } of game.enemies.slice(0, 2)) agent.isEnabled = false;
  const tally = new Tally(game, (fault) => faults.push(fault));
  const [faults, seen] = [[], new Set()];
  const isFar = () => {
    if (pursuit.shakenOff >= 2) tally.count();
    for (const enemy of game.enemies) seen.add(enemy);
    game.round.lives = 3;
    return game.metres >= 130;
  };
  play(game, 60, { until: isFar });
  expect([game.metres, faults]).toEqual([130, []]);
  expect(tally.totals.moves.climb + tally.totals.moves.slide).toBeGreaterThan(0);
  expect(seen.size).toBeGreaterThan(10);
  expect(pursuit.shakenOff).toBe(seen.size - game.enemies.length);
  expect(pursuit.shakenOff).toBeGreaterThanOrEqual(2);
  const isBaked = (plot) => navigation.getClosestPoint(lanePoint(plot, 0), 1) !== null;
  expect([isBaked(10), town.plots.indices.includes(15)]).toEqual([true, true]);

  game.restart();
  expect([game.metres, game.enemies.length, pursuit.shakenOff]).toEqual([0, MOST_CHASERS, 0]);
  play(game, 3);
  expect(game.metres).toBeGreaterThan(10);
  expect([isBaked(10), town.plots.indices.includes(15)]).toEqual([false, false]);
  game.dispose();
  expect(context.scene.transformNodes.length + context.scene.getPhysicsEngine().getBodies().length).toBe(0);
});
