import { distance, vec3 } from 'hotfoot/math';
import { createInput } from '../../../../src/game/input.ts';
import { plansOf } from '../../../../src/game/levels/siege/plans.ts';
import { createSiege } from '../../../../src/game/levels/siege/siege.ts';
import { startGame } from '../../../support/game.ts';

const DOOR = vec3(0.5, 0.5, 11.5);

let game;

function useSiege(mode) {
  beforeAll(async () => {
    game = await startGame(createSiege, { difficulty: 'easy', mode });
  });
}

/** Returns the events, which a tick would otherwise clear. */
function play(seconds, asked = {}, isOver = () => game.outcome !== 'playing') {
  const events = [];
  for (let tick = 0; tick < seconds * 60 && !isOver(); tick++) {
    game.tick({ ...createInput(), ...asked });
    events.push(...game.events);
  }
  return events;
}

function aimAt(point) {
  const origin = game.builder.chest;
  const length = distance(origin, point);
  return { origin, direction: vec3(...['x', 'y', 'z'].map((axis) => (point[axis] - origin[axis]) / length)) };
}

const materialAt = (point) => game.blocks.map.getBlock(game.blocks.blockAt(point));
/** Whether there is a way with nothing to dig. */
const isOpenBetween = (from, to) => {
  const navigator = game.navigation.navigatorOf();
  game.navigation.world.settle();
  return navigator.islands.canReach(navigator.locate(from).place, navigator.locate(to).place);
};
const stock = () => game.slots.map(({ value }) => value);

describe('played by a person', () => {
  useSiege('play');
  beforeEach(() => game.restart());

  test('the fort is sealed, and the cave is open', () => {
    const outside = vec3(0, 0, 30);
    expect(game.blocks.map.size.asArray()).toEqual([96, 32, 96]);
    expect(isOpenBetween(outside, game.player.body.position)).toBe(false);
    expect(isOpenBetween(outside, vec3(-7, -4, -7))).toBe(true);
  });

  test('a block goes where the preview shows it, comes from the stock, and returns to it when broken', () => {
    game.player.spawn(vec3(0.5, 0, 7));
    const asked = { aim: aimAt(DOOR), slot: 2 };
    play(0.1, asked);
    expect(game.blocks.centreOf(game.builder.aim.beside).asArray()).toEqual([0.5, 0.5, 10.5]);
    expect(play(0.1, { ...asked, primary: true })).toMatchObject([{ kind: 'block-placed', material: 'stone' }]);
    expect([materialAt(vec3(0.5, 0.5, 10.5)), stock()]).toEqual(['stone', [24, 16, 7]]);
    expect(play(1, { ...asked, secondary: true }).map(({ kind }) => kind)).toEqual([
      'block-hit',
      'block-hit',
      'block-broken',
    ]);
    expect(stock()).toEqual([24, 16, 8]);
  });

  test('nothing is built out of reach, in the player, or from an empty stock', () => {
    const tryAt = (point) => play(0.1, { aim: aimAt(point), primary: true });
    expect([tryAt(DOOR), tryAt(vec3(0.1, 0, 3.1))]).toEqual([[], []]);
    game.builder.stocks[0].value = 0;
    expect(tryAt(vec3(0.5, 0, 5.5))).toMatchObject([{ kind: 'out-of-blocks', material: 'earth' }]);
  });

  test('a blow at what nothing breaks says so', () => {
    game.player.spawn(vec3(-46, 0, 0.5));
    const events = play(0.1, { aim: aimAt(vec3(-47.5, 0, 0.5)), secondary: true });
    expect(events).toMatchObject([{ kind: 'unbreakable', material: 'hardpan' }]);
  });

  test('standing still loses to signalled strikes, by way of the door; the next round has the door back', () => {
    play(1, { use: true });
    const { raiders, blocks } = game;
    const doomed = plansOf(raiders, blocks).flatMap(({ breaks }) => breaks);
    expect(new Set(doomed.map(materialAt))).toEqual(new Set(['wood']));

    const kinds = play(60).map(({ kind }) => kind);
    expect(game.outcome).toBe('lost');
    const blows = kinds.filter((kind) => kind === 'wind-up' || kind === 'caught');
    const beforeCatches = blows.filter((_, index) => blows[index + 1] === 'caught');
    expect(beforeCatches).toEqual(['wind-up', 'wind-up', 'wind-up']);
    expect(doomed.map(materialAt)).toContain('air');
    game.restart();
    expect(doomed.map(materialAt)).not.toContain('air');
    expect(isOpenBetween(vec3(0, 0, 30), game.player.body.position)).toBe(false);
  });

  test("a wave's clock stops while the player is out of the fort", () => {
    play(0.1, { use: true });
    game.player.spawn(vec3(-40, 0, 0));
    const before = game.waves.secondsLeft;
    play(1);
    expect([game.waves.secondsLeft, game.status]).toEqual([before, expect.stringContaining('Get back')]);
  });
});

describe('watched', () => {
  useSiege('watch');

  test('the runner wins one of its first rounds on easy', () => {
    for (let round = 0; round < 4 && game.outcome !== 'won'; round++) {
      game.restart();
      play(240);
    }
    expect(game.outcome).toBe('won');
  });

  test('the runner mends a breach', () => {
    game.restart();
    const breach = [-13, -12].flatMap((x) => [0, 1].map((y) => vec3(x, y, -3)));
    for (const point of breach) game.blocks.map.setBlock(game.blocks.blockAt(point), 'air');
    play(20, {}, () => game.waves.isUnderWay);
    expect(isOpenBetween(vec3(-20, 0, 3), game.player.body.position)).toBe(false);
  });
});
