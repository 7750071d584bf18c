import { distance } from 'hotfoot/math';
import { readLevel } from '../../../../src/babylon/levels/read-level.ts';
import { createInput } from '../../../../src/game/input.ts';
import { buildFileLevel } from '../../../../src/game/levels/file/build-file-level.ts';
import { source, toGlb, toVox, voxelBox } from '../../../support/level-files.ts';
import { sceneForTest } from '../../../support/scene.ts';
import { barrier, block, door, floor } from '../../../support/shapes.ts';

const HALL = { triangles: floor([-12, 12], 0, [-6, 6]) };
const DOORWAY = { triangles: door([0, 0.4], [-1.5, 1.5]) };
const LEAF = barrier([0.1, 0.3], 0, [-1.5, 1.5]);
const EAST = { x: 1, y: 0, z: 0 };

const mark = (role, translation, more = {}) => ({ name: role, translation, extras: { hotfoot: role, ...more } });
/** A chaser on an island of its own, for tests that want the player left in peace. */
const MAROONED = [{ triangles: floor([30, 32]) }, mark('chaser', [31, 0, 0])];

async function start(file, mode = 'play', givenScene = undefined) {
  const level = await readLevel(Array.isArray(file) ? source('level.glb', await toGlb(file)) : file);
  const scene = givenScene ?? (await sceneForTest());
  const game = await buildFileLevel(level, { scene, worker: false, seed: 1, difficulty: 'normal', mode });
  const heard = [];
  /** Says whether the condition came true in time. */
  function play(seconds, condition = () => false, input = {}) {
    for (let tick = 0; tick < seconds * 60 && !condition(); tick++) {
      game.tick({ ...createInput(), ...input });
      heard.push(...game.events.map(({ kind }) => kind));
    }
    return condition();
  }
  return { game, level, scene, heard, play, feet: game.player.body.position };
}

test('with no tags, everything is placed apart on the largest connected ground', async () => {
  const { game, feet, play } = await start([HALL, { triangles: floor([30, 40]) }]);
  const places = [feet, game.exit.position, ...game.relics.map(({ position }) => position)];
  for (const place of [...places, ...game.enemies.map(({ body }) => body.position)]) expect(place.x).toBeLessThan(12);
  for (const a of places) for (const b of places) if (a !== b) expect(distance(a, b)).toBeGreaterThan(2);
  expect(play(20, () => game.lives < 3)).toBe(true);
});

test('tags place the player, chasers, relics and exit, and scenery stops nobody', async () => {
  const { game, feet, play } = await start([
    HALL,
    ...MAROONED,
    { triangles: barrier([-4, -3]), extras: { hotfoot: 'scenery' } },
    mark('spawn', [-9, 1, 0]),
    mark('relic', [2, 1, 0]),
    mark('exit', [9, 0, 0]),
  ]);
  expect(feet.x).toBeCloseTo(-9, 0);
  expect(game.enemies.map(({ body }) => Math.round(body.position.x))).toEqual([31]);
  expect(play(5, () => game.outcome === 'won', { move: EAST })).toBe(true);
});

test('a tag in mid-air is refused by name, and leaves nothing in the scene', async () => {
  const scene = await sceneForTest();
  await expect(start([HALL, mark('relic', [0, 9, 0])], 'play', scene)).rejects.toThrow(
    /node "relic": there is no ground/,
  );
  expect(scene.getPhysicsEngine().getBodies()).toEqual([]);
});

test('a lever opens its gate to the chaser, and a new round shuts it', async () => {
  const gate = { name: 'Gate', triangles: LEAF, extras: { hotfoot: 'gate' } };
  const { game, play } = await start([
    ...[HALL, DOORWAY, gate, mark('spawn', [-6, 0, 0]), mark('chaser', [6, 0, 0])],
    mark('lever', [-6, 0, 0.5], { hotfoot_gate: 'Gate' }),
  ]);
  expect(play(6, () => game.lives < 3)).toBe(false);
  expect(game.hint.control).toBeDefined();
  expect(play(6, () => game.lives < 3, { use: true })).toBe(true);
  game.restart();
  expect(play(6, () => game.lives < 3)).toBe(false);
});

test('the watch-mode runner works a lever, breaks a door and waits for the last gate to win', async () => {
  const at = (x, node) => ({ ...node, translation: [x, 0, 0] });
  const { game, heard, play } = await start(
    [
      ...[HALL, ...MAROONED, at(-6, DOORWAY), DOORWAY, at(6, DOORWAY)],
      at(-6, { name: 'First', triangles: LEAF, extras: { hotfoot: 'gate' } }),
      { triangles: LEAF, extras: { hotfoot_durability: 6 } },
      at(6, { name: 'Last', triangles: LEAF, extras: { hotfoot: 'gate' } }),
      mark('lever', [-10, 0, 4], { hotfoot_gate: 'First' }),
      ...[mark('spawn', [-10, 0, -4]), mark('relic', [3, 0, 4]), mark('exit', [10, 0, 0])],
    ],
    'watch',
  );
  expect(play(40, () => game.outcome === 'won')).toBe(true);
  const story = heard.filter((kind) => ['lever', 'gate', 'block-broken', 'relic'].includes(kind));
  expect(story).toEqual(['lever', 'gate', 'block-broken', 'relic', 'gate']);
});

test('a chaser that is cut off breaks the weaker of two doors', async () => {
  const half = (name, zs, durability) => ({
    name,
    triangles: barrier([0, 0.3], 0, zs),
    extras: { hotfoot_durability: durability },
  });
  const { game, play } = await start([
    ...[HALL, half('Stone', [-9, 2], 60), half('Wood', [2, 9], 6)],
    ...[mark('spawn', [-6, 0, -3]), mark('chaser', [6, 0, -3])],
  ]);
  expect(play(10, () => game.lives < 3)).toBe(true);
  expect(game.level.barriers.filter(({ isOpen }) => !isOpen).map(({ tag }) => tag.node)).toEqual(['Stone']);
});

test('quicksand slows the player, fire burns, and chasers go round it', async () => {
  const patch = (role, xs) => ({ triangles: block(xs, [-0.1, 0], [-2, 2]), extras: { hotfoot: role } });
  const { game, feet, heard, play } = await start([
    ...[HALL, patch('quicksand', [-10, -6]), patch('fire', [-3, 3])],
    ...[mark('spawn', [-9, 0, 0]), mark('chaser', [11, 0, 0]), mark('relic', [0, 0, 5])],
  ]);
  const [{ body }] = game.enemies;
  expect(play(5, () => body.position.x < 0)).toBe(true);
  expect(Math.abs(body.position.z)).toBeGreaterThan(2);
  game.restart();
  play(1, undefined, { move: EAST });
  expect(feet.x).toBeLessThan(-6.5);
  expect(play(3, () => heard.includes('burn'), { move: EAST })).toBe(true);
  expect(game.lives).toBe(2);
});

test('an area that does damage takes a life in time', async () => {
  const acid = { triangles: block([-10, -6], [0, 1], [-2, 2]), extras: { hotfoot: 'area', hotfoot_damage: 50 } };
  const { game, heard, play } = await start([HALL, ...MAROONED, acid, mark('spawn', [-8, 0, 0])]);
  expect(play(1.8, () => game.lives < 3)).toBe(false);
  expect(heard).toContain('burn');
  expect(play(0.4, () => game.lives < 3)).toBe(true);
});

test('fire burns a sand creature that stands in it, but not a player who stands within a ring of it', async () => {
  const strip = (xs) => block(xs, [-0.1, 0], [-6, 6]);
  const ring = {
    extras: { hotfoot: 'fire' },
    children: [{ triangles: strip([-11, -10]) }, { triangles: strip([-1, 0]) }],
  };
  const { game, play } = await start([
    ...[HALL, ring, mark('spawn', [-6, 0, 0]), mark('chaser', [9, 0, 0], { hotfoot_agent: 'sand-creature' })],
  ]);
  const [creature] = game.enemies;
  creature.agent.teleport({ x: -0.5, y: 0, z: 0 });
  expect(play(2.1, () => game.lives < 3)).toBe(false);
  expect(creature.health).toBeLessThan(50);
});

test("a sand creature hunts by the level's waypoints", async () => {
  const { game, play } = await start([
    ...[HALL, { triangles: barrier([0, 0.5], 0, [-9, 2]) }, mark('waypoint', [0.2, 0, 4.1])],
    ...[mark('spawn', [-6, 0, -3]), mark('chaser', [6, 0, -3], { hotfoot_agent: 'sand-creature' })],
  ]);
  const [creature] = game.enemies;
  expect(creature.kind).toBe('sand-creature');
  expect(play(5, () => creature.agent.path !== null)).toBe(true);
  expect(creature.agent.path.points.some(({ x, z }) => Math.hypot(x - 0.2, z - 4.1) < 0.1)).toBe(true);
  expect(play(20, () => game.lives < 3)).toBe(true);
});

test('the blocks of a .vox are dug by chasers and by the player, and mended for the next round', async () => {
  const voxels = voxelBox([0, 16], [0, 8], [0, 2]);
  const { game, feet, heard, play } = await start(
    source('level.vox', toVox([{ size: [16, 8, 9], voxels: [...voxels, [0, 0, 8, 1]] }])),
  );
  const [blocks] = game.navigation.blocks;
  const isSolid = (x, y, z) => blocks.map.getBlock({ x, y, z }) !== 'air';
  const { x, z } = blocks.blockAt(feet);
  const wallIn = () => {
    blocks.map.fill({ x: x - 1, y: 2, z: z - 1 }, { x: x + 1, y: 4, z: z + 1 }, 'colour 1');
    blocks.map.fill({ x, y: 2, z }, { x, y: 3, z }, 'air');
    game.player.spawn(blocks.centreOf({ x, y: 1.5, z }));
    game.player.body.heading = 0;
  };
  wallIn();
  expect(play(20, () => game.lives < 3)).toBe(true);
  expect(heard).toContain('block-broken');

  game.restart();
  expect(isSolid(x, 4, z)).toBe(false);
  wallIn();
  for (const { agent } of game.enemies) agent.isEnabled = false;
  expect(play(3, () => !isSolid(x, 2, z + 1) && !isSolid(x, 3, z + 1), { use: true })).toBe(true);
});
