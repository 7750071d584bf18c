import { distance, vec3 } from 'hotfoot/math';
import { createInput } from '../../../src/game/input.ts';
import { MAZE_LAYOUT } from '../../../src/game/levels/maze/layout.ts';
import { MAZE_MAP } from '../../../src/game/levels/maze/map.ts';
import { createMaze } from '../../../src/game/levels/maze/maze.ts';
import { readPlan } from '../../../src/game/levels/maze/plan.ts';
import { playRounds } from '../../../tools/soak/run-soak.ts';
import { createContext } from '../../support/game.ts';

/** The middle of a cell of the map. */
const cell = (column, row) => vec3((column - 7) * 7, 0, (row - 7) * 7);
const CREATURE = { type: 'creature' };

async function openMaze(mode, difficulty) {
  const context = await createContext({ difficulty, mode });
  return { scene: context.scene, game: await createMaze(context) };
}

describe('played', () => {
  let scene;
  let game;

  beforeAll(async () => {
    ({ scene, game } = await openMaze('play', 'normal'));
  });

  /** Ticks until the condition holds, and says whether it did in time. */
  function play(seconds, isDone = () => false, input = {}) {
    for (let tick = 0; tick < seconds * 60; tick++) {
      game.tick({ ...createInput(), ...input });
      if (isDone()) return true;
    }
    return false;
  }

  /** A new round with only these creatures, fully risen, and no tactics in their way. */
  function arrange(player, ...places) {
    game.restart();
    const hunters = game.enemies.filter((_, index) => index % 2 === 0).slice(0, places.length);
    for (const other of game.enemies) if (!hunters.includes(other)) other.dispose();
    game.enemies = hunters;
    play(2.3);
    game.player.spawn(player);
    for (const [index, place] of places.entries()) hunters[index].agent.teleport(place);
    return hunters;
  }

  test('the maze is over 100 m each way, and the creatures can reach every relic and the exit', () => {
    const { bounds, chaserSpawns, relics, exit, playerSpawn } = MAZE_LAYOUT;
    expect(Math.min(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z)).toBeGreaterThan(100);
    for (const place of [...relics, exit, playerSpawn]) {
      for (const lair of chaserSpawns) expect(game.navigation.canReach(lair, place, CREATURE)).toBe(true);
    }
  });

  test('only the player fits through a slit', async () => {
    for (const { at, facing } of MAZE_LAYOUT.slits) {
      const [x, z] = facing === 'east' ? [2, 0] : [0, 2];
      const ends = [vec3(at.x - x, 0, at.z - z), vec3(at.x + x, 0, at.z + z)];
      const [runner, creature] = await Promise.all(
        [{}, CREATURE].map((type) => game.navigation.findPath(...ends, type)),
      );
      expect(runner.length).toBeLessThan(5);
      expect(creature.status !== 'found' || creature.length > 10).toBe(true);
    }
  });

  test('a slit is no place to hide', () => {
    const slit = MAZE_LAYOUT.slits.find(({ at }) => at.x === 0);
    arrange(slit.at, cell(7, 14));
    expect(play(10, () => game.lives < 3)).toBe(true);
  });

  test('a creature whose gate shuts in front of it turns to another way at once, and the gate opens again', () => {
    const gate = game.machinery.gates.find(({ edge }) => distance(edge.at, vec3(-10.5, 0, 21)) < 1);
    const [creature] = arrange(vec3(-8.5, 0, 22), cell(3, 10));
    const isThroughGate = () => creature.agent.path.length < 25;
    play(0.5);
    expect(isThroughGate()).toBe(true);
    expect(play(0.4, () => !isThroughGate(), { use: true })).toBe(true);
    expect(creature.agent.path.status).toBe('found');
    game.player.spawn(cell(14, 0));
    expect(play(15, () => !gate.isShut && gate.hasJustStopped)).toBe(true);
  });

  test('a gate waits for whoever is under it', () => {
    const [gate] = game.machinery.gates;
    arrange(gate.edge.at);
    const openHeight = gate.position.y;
    gate.toggle();
    play(1);
    expect(gate.position.y).toBeLessThan(openHeight - 0.4);
    expect(gate.position.y).toBeGreaterThan(1.8);
    expect(distance(game.player.body.position, gate.edge.at)).toBeLessThan(0.01);
  });

  test('a lever cannot be pulled through a wall', () => {
    const gate = game.machinery.gates.find(({ edge }) => distance(edge.at, vec3(-7, 0, -38.5)) < 1);
    const beyondWall = vec3(-2.6, 0, -36.5);
    expect(Math.min(...gate.levers.map(({ at }) => distance(at, beyondWall)))).toBeLessThan(3);
    expect(game.machinery.gateAt(beyondWall)).toBeUndefined();
    for (const z of [-40, -38.5, -37]) expect(game.machinery.gateAt(vec3(-7, 0, z))).toBe(gate);
  });

  test('a fresh creature crosses fire, and once burnt it goes round', () => {
    const [south, north] = [cell(7, 9), cell(9, 7)];
    const [creature] = arrange(north, south);
    expect(play(6, () => creature.body.position.z < 1.8)).toBe(true);
    expect(creature.isWounded).toBe(true);
    game.player.spawn(south);
    expect(play(3, () => creature.agent.path && !creature.action)).toBe(true);
    play(0.3);
    const { health, agent } = creature;
    expect(agent.path.status).toBe('found');
    expect(agent.path.length).toBeGreaterThan(25);
    expect(play(4, () => creature.health < health)).toBe(false);
  });

  test('the player can dash through fire, but not stand in it', () => {
    arrange(cell(7, 8));
    play(1.2, undefined, { move: vec3(0, 0, -1) });
    expect([game.player.body.position.z < 1, game.lives]).toEqual([true, 3]);
    game.player.spawn(vec3(0, 0, 3.5));
    expect(play(1.2, () => game.lives === 2)).toBe(true);
  });

  test('a creature that burns up crumbles, and rises again at its lair', () => {
    const [creature] = arrange(cell(7, 14), vec3(0, 0, 3.5));
    creature.health = 5;
    expect(play(1, () => creature.action?.name === 'crumble')).toBe(true);
    expect(play(3, () => creature.action?.name === 'rise')).toBe(true);
    expect(distance(creature.body.position, MAZE_LAYOUT.chaserSpawns[0])).toBeLessThan(0.1);
  });

  test('a creature goes for the decoy while that is the cheaper target, and smashes it', () => {
    const [creature] = arrange(cell(9, 14), cell(14, 14));
    play(0.1, undefined, { primary: true, aim: { origin: vec3(), direction: vec3(1, 0, 0) } });
    expect(play(3, () => creature.agent.target === game.decoy.position)).toBe(true);
    expect(play(8, () => game.decoy.state === 'spent')).toBe(true);
    expect([distance(creature.body.position, game.decoy.position) < 3.2, game.lives]).toEqual([true, 3]);
    expect(play(6, () => game.decoy.state === 'ready')).toBe(true);
  });

  test('a decoy that is thrown while fleeing lures the pursuer', () => {
    const [creature] = arrange(cell(2, 14), cell(0, 14));
    const fleeing = { move: vec3(1, 0, 0), aim: { origin: vec3(), direction: vec3(1, 0, 0) } };
    play(0.4, undefined, fleeing);
    play(0.1, undefined, { ...fleeing, primary: true });
    expect(play(1, () => creature.agent.target === game.decoy.position, fleeing)).toBe(true);
  });

  const isAcross = ({ body }) => body.position.z < MAZE_LAYOUT.chasm.z[0] && body.grounded;
  const isAboutToLeaveSouth = () => {
    const { goal, restedSeconds, options } = game.machinery.ferry;
    return goal === 1 && restedSeconds > options.restSeconds - 0.25;
  };

  test('creatures wait for the ferry, and ride it', () => {
    const creatures = arrange(cell(7, 0), cell(7, 7), cell(6, 7));
    const [hasWaited, hasRidden] = [new Set(), new Set()];
    const areAcross = () => {
      for (const creature of creatures) {
        if (creature.agent.status === 'waiting') hasWaited.add(creature);
        if (creature.body.state === 'ride') hasRidden.add(creature);
      }
      return creatures.every(isAcross);
    };
    expect(play(25, areAcross)).toBe(true);
    expect([hasWaited.size, hasRidden.size]).toEqual([2, 2]);
  });

  test('a creature that just misses the ferry stays on the bank, and takes the next', () => {
    const [creature] = arrange(cell(7, 0), cell(7, 14));
    expect(play(9, isAboutToLeaveSouth)).toBe(true);
    creature.agent.teleport(cell(7, 7));
    expect(play(3, () => creature.body.position.z < MAZE_LAYOUT.chasm.z[1])).toBe(false);
    expect(play(12, () => isAcross(creature))).toBe(true);
  });

  test('the ferry carries the player', () => {
    arrange(cell(7, 7));
    expect(play(9, isAboutToLeaveSouth)).toBe(true);
    const { x, z } = game.machinery.ferry.position;
    game.player.spawn(vec3(x, 0, z));
    play(4);
    expect(game.player.body.position.z).toBeCloseTo(game.machinery.ferry.options.track[0].z, 0);
    expect(game.lives).toBe(3);
  });

  test('a player who stays on the ferry is caught', () => {
    arrange(cell(7, 7), cell(7, 8));
    const { x, z } = game.machinery.ferry.position;
    game.player.spawn(vec3(x, 0, z));
    expect(play(25, () => game.lives < 3)).toBe(true);
  });

  test('the sliding block bars a junction to creatures while it rests there', () => {
    arrange(cell(7, 0));
    const [from, to] = MAZE_LAYOUT.blockTrack;
    const hasRoom = (point) => game.navigation.getClosestPoint(point, 1, CREATURE) !== null;
    expect([hasRoom(from), hasRoom(to)]).toEqual([false, true]);
    play(10);
    expect([hasRoom(from), hasRoom(to)]).toEqual([true, false]);
  });

  test.each([
    ['a corridor', cell(0, 14), cell(4, 14)],
    ['a gateway', cell(5, 10), cell(6, 10)],
  ])('two creatures that meet head-on in %s get past each other', (_, west, east) => {
    const agents = arrange(cell(7, 0), west, east).map(({ agent }) => agent);
    agents[0].setTarget(east);
    agents[1].setTarget(west);
    for (let tick = 0; tick < 10 * 60; tick++) game.navigation.update(1 / 60);
    for (const { body, target } of agents) expect(distance(body.position, target)).toBeLessThan(2.2);
  });

  test('standing still loses, and every slam is signalled first', () => {
    game.restart();
    const events = [];
    play(90, () => {
      events.push(...game.events.map(({ kind }) => kind));
      return game.outcome !== 'playing';
    });
    expect(game.outcome).toBe('lost');
    expect(events.filter((kind) => ['roar', 'wind-up', 'caught'].includes(kind))[0]).toBe('roar');
    const blows = events.filter((kind) => kind === 'wind-up' || kind === 'caught');
    const beforeCatches = blows.filter((_, index) => blows[index + 1] === 'caught');
    expect(beforeCatches).toEqual(['wind-up', 'wind-up', 'wind-up']);
  });

  test('disposing of the level leaves no collider behind', () => {
    game.dispose();
    expect(scene.getPhysicsEngine().getBodies()).toHaveLength(0);
  });
});

test('in watch mode on easy the runner wins, and no creature is stuck or lost', async () => {
  const { game } = await openMaze('watch', 'easy');
  const faults = [];
  const { rounds, totals } = playRounds(game, 2, (fault) => faults.push(fault));
  expect(faults).toEqual([]);
  expect(rounds.won).toBeGreaterThan(0);
  expect(totals.moves.ride).toBeGreaterThan(0);
});

test('a map with a short line is refused', () => {
  expect(() => readPlan(MAZE_MAP.replace('| *  ', '| * '))).toThrow('Line 2');
});
