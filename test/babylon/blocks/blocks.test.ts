import { Navigation, VoxelMap } from 'hotfoot';
import { digThroughWall } from '../../../docs/examples/voxels.ts';
import { useSlowWorkers } from '../../support/worker.ts';
import { at, userScene } from '../navigation/support.ts';
import { record, thirtyStarts, wallWithDoorways, yard } from '../navigation/yard.ts';
import { MATERIALS } from './dig-site.ts';

const [WEST, EAST] = [at(-7, 0, 0), at(7, 0, 0)];
const DIGGER = { type: 'digger' };
const agentTypes = { digger: { digRate: 5 } };

/** A wall of blocks across the yard, from x = 0, in a map that holds nothing else. */
function addWall(navigation, material, { origin = at(0, 0, -5), size = at(1, 5, 10), blockSize } = {}) {
  const map = new VoxelMap(size, MATERIALS);
  map.fill(at(0, 0, 0), size.subtract(at(1, 1, 1)), material);
  return navigation.addBlocks(map, { origin, blockSize });
}

async function reaches(navigation, options, [from, to] = [WEST, EAST]) {
  const answer = navigation.canReach(from, to, options);
  expect((await navigation.findPath(from, to, options)).status === 'found').toBe(answer);
  return answer;
}

test("the page's program digs through its wall", async () => {
  const { scene, node, renderUntil } = await userScene();
  const drawn = [];
  const agent = await digThroughWall(scene, node(WEST.clone()), (block) => drawn.push(block.asArray()));
  renderUntil(() => agent.status === 'arrived');
  expect(drawn).toEqual([
    [0, 1, 7],
    [0, 0, 7],
  ]);
});

test.each([0, -0.5, -0.1, 0.1])(
  'a digger goes through a wall %s m over an ordinary floor, and others follow',
  async (y) => {
    const { navigation, send, play, errors } = await yard(undefined, { agentTypes });
    addWall(navigation, 'wood', { origin: at(0, y, -5), size: at(2, 5, 10) });
    expect([await reaches(navigation), await reaches(navigation, DIGGER)]).toEqual([false, true]);
    const walker = send(at(-7, 0, 3), at(7, 0, 3));
    const digger = send(WEST.clone(), EAST, DIGGER);
    expect(play(20, () => digger.status === 'arrived' && walker.status === 'arrived')).toBe(true);
    expect(errors).toEqual([]);
  },
);

test('queries see each edit at once, and the disposal', async () => {
  const { navigation } = await yard(undefined, { agentTypes });
  const blocks = addWall(navigation, 'bedrock');
  const { map } = blocks;
  expect(await reaches(navigation, DIGGER)).toBe(false);
  // A window, which takes a jump or a climb.
  map.fill(at(0, 1, 4), at(0, 3, 5), 'wood');
  expect([await reaches(navigation), await reaches(navigation, DIGGER)]).toEqual([false, true]);
  for (const y of [1, 2, 3]) for (const z of [4, 5]) map.damageBlock(at(0, y, z), 5);
  expect(await reaches(navigation)).toBe(true);
  map.fill(at(0, 1, 4), at(0, 3, 5), 'stone');
  expect(await reaches(navigation)).toBe(false);
  blocks.dispose();
  map.setBlock(at(0, 0, 0), 'earth');
  expect([await reaches(navigation), navigation.blocks]).toEqual([true, []]);
});

test('types of different sizes and rates each dig their own hole, through two maps', async () => {
  const types = { ...agentTypes, brute: { radius: 0.8, height: 2.6, digRate: 40, slideLength: 0 } };
  for (const [type, count] of Object.entries({ digger: 2 * 2, brute: 2 * 3 * 2 })) {
    const { navigation, send, play } = await yard(undefined, { agentTypes: types });
    const walls = [0, 1].map((x) => addWall(navigation, 'wood', { origin: at(x, 0, -5) }));
    const changes = walls.map(({ map }) => record(map.onBlockChangedObservable));
    const agent = send(WEST.clone(), EAST, { type });
    expect(play(20, () => agent.status === 'arrived')).toBe(true);
    expect(changes.flat()).toHaveLength(count);
  }
});

test('nobody digs into an ordinary wall, a shut door or a forbidden area behind the blocks', async () => {
  const { navigation, box, send, play } = await yard((setting) => wallWithDoorways(setting, 2.5), { agentTypes });
  const { map } = addWall(navigation, 'earth', { origin: at(-1, 0, -5), size: at(2, 5, 10) });
  const door = navigation.addDoor(box([0.2, 6, 1.6], at(0, 3, 2.5)));
  expect(await reaches(navigation, DIGGER)).toBe(false);
  door.isOpen = true;
  const fire = navigation.addArea('fire', { min: at(-1, 0, 1), max: at(1, 5, 4) }, { cost: Infinity });
  expect(await reaches(navigation, DIGGER)).toBe(false);
  fire.dispose();
  const plug = box([0.4, 6, 1.6], at(0, 3, 2.5));
  expect(await reaches(navigation, DIGGER)).toBe(false);
  plug.dispose();
  const changes = record(map.onBlockChangedObservable);
  const digger = send(WEST.clone(), EAST, DIGGER);
  expect(play(15, () => digger.status === 'arrived')).toBe(true);
  expect(changes.map(({ z }) => z)).toEqual([7, 7, 7, 7]);
});

test.each(['alone', 'as a crowd'])('thirty diggers get through a wall %s', async (how) => {
  const { navigation, node, send, play, errors } = await yard(undefined, { agentTypes });
  const crowd = navigation.addCrowd(EAST, DIGGER);
  const diggers = thirtyStarts().map((start) =>
    how === 'alone' ? send(start, EAST, DIGGER) : crowd.addAgent(node(start)),
  );
  addWall(navigation, 'wood', { size: at(2, 5, 10) });
  expect(play(40, () => diggers.every(({ position }) => position.x > 2))).toBe(true);
  expect(errors).toEqual([]);
});

test('a body that blocks are set on comes out of them, even in mid-air', async () => {
  const { navigation, node, play } = await yard();
  const blocks = addWall(navigation, 'air', { origin: at(-2, 0, -2), size: at(4, 4, 4) });
  const bodies = [navigation.addAgent(node(at(-0.5, 0, 0.5))), navigation.addPlayer(node(at(0.5, 0, 0.5)))];
  bodies[1].push(at(0, 5, 0));
  play(0.2);
  expect([at(1, 1, 2), at(1, 2, 2), at(0, 0, 0)].map((block) => blocks.isOccupied(block))).toEqual([
    true,
    false,
    false,
  ]);
  blocks.map.fill(at(0, 0, 0), at(3, 3, 3), 'stone');
  play(2);
  for (const { position } of bodies) expect(navigation.canReach(position, EAST)).toBe(true);
});

test('an observer of the blocks may dispose of the digger', async () => {
  const { navigation, send, play } = await yard(undefined, { agentTypes });
  const { map } = addWall(navigation, 'wood');
  const digger = send(WEST.clone(), EAST, DIGGER);
  map.onBlockChangedObservable.add(() => digger.dispose());
  expect(play(5, () => digger.isDisposed)).toBe(true);
});

test('a saved bake holds no blocks', async () => {
  const { navigation, scene } = await yard(undefined, { agentTypes });
  addWall(navigation, 'bedrock');
  const loaded = await Navigation.load(scene, await navigation.save());
  expect([loaded.canReach(WEST, EAST), loaded.profileOf('digger').digRate]).toEqual([true, 5]);
});

test('a restarted worker digs through the blocks as they are now', async () => {
  const workers = useSlowWorkers();
  const { navigation, send, play, errors } = await yard(undefined, { agentTypes, onTick: workers.tick });
  addWall(navigation, 'bedrock').map.fill(at(0, 0, 2), at(0, 1, 2), 'earth');
  play(0.1);
  workers.workers[0].onerror({ message: 'out of memory', preventDefault() {} });
  const digger = send(WEST.clone(), EAST, DIGGER);
  expect(play(10, () => digger.status === 'arrived')).toBe(true);
  expect([workers.workers.length, errors.length]).toEqual([2, 1]);
});

test('wrong arguments are refused by name, and change nothing', async () => {
  const { navigation, scene, box } = await yard();
  const map = new VoxelMap(at(2, 2, 2), MATERIALS);
  expect(() => navigation.addBlocks({})).toThrow(/map/);
  expect(() => navigation.addBlocks(map, { blockSize: 0 })).toThrow(/blockSize/);
  expect(() => navigation.addBlocks(map, { origin: at(Number.NaN, 0, 0) })).toThrow(/origin/);
  expect(() => map.fill(at(0, 0, 0), at(2, 1, 1), 'wood')).toThrow(/max/);
  expect(() => navigation.addDoor(box([1, 1, 1], at(0, 0.5, 0)), { durability: -1 })).toThrow(/durability/);
  await expect(Navigation.bake(scene, { profile: { digRate: -1 } })).rejects.toThrow(/digRate/);
  expect([navigation.blocks, map.getBlock(at(0, 0, 0))]).toEqual([[], 'air']);
});

describe('a door with a durability', () => {
  async function withDoors(...durabilities) {
    const setting = await yard((each) => wallWithDoorways(each, -3.5, 3.5), { agentTypes });
    const doors = durabilities.map((durability, index) =>
      setting.navigation.addDoor(setting.box([0.2, 6, 1.6], at(0, 3, 7 * index - 3.5)), { durability }),
    );
    return { ...setting, doors };
  }

  test('is broken by a digger, the weaker of two, and stays open until it is mended', async () => {
    const { navigation, doors, send, play } = await withDoors(50, 10);
    const [blows, breaks] = [doors[1].onDamagedObservable, doors[1].onBrokenObservable].map(record);
    expect([await reaches(navigation), await reaches(navigation, DIGGER)]).toEqual([false, true]);
    const digger = send(at(-5, 0, -3.5), at(5, 0, -3.5), DIGGER);
    expect(play(3, () => digger.state === 'dig' && digger.move === 'dig')).toBe(true);
    expect([play(1.9, () => doors[1].isBroken), play(0.2, () => doors[1].isBroken)]).toEqual([false, true]);
    expect(play(4, () => digger.status === 'arrived')).toBe(true);
    expect([doors[0].durability, breaks.length, blows.length >= 5]).toEqual([50, 1, true]);
    doors[1].isOpen = false;
    expect(await reaches(navigation)).toBe(true);
    doors[1].durability = 10;
    doors[1].isOpen = false;
    expect(await reaches(navigation)).toBe(false);
  });

  test.each([
    [1, true],
    [15, false],
  ])('of %s is weighed against the way round', async (durability, isBroken) => {
    const { doors, send, play } = await withDoors(durability);
    const digger = send(at(-2, 0, -3.5), at(2, 0, -3.5), DIGGER);
    expect(play(8, () => digger.status === 'arrived')).toBe(true);
    expect(doors[0].isBroken).toBe(isBroken);
  });

  test('gives way to a crowd, and to blows of your own', async () => {
    const { navigation, doors, node, play } = await withDoors(Infinity, 60);
    expect([doors[0].damage(1e9), doors[1].damage(20), doors[1].durability]).toEqual([false, false, 40]);
    const crowd = navigation.addCrowd(EAST, DIGGER);
    const diggers = thirtyStarts().map((start) => crowd.addAgent(node(start)));
    expect(play(40, () => diggers.every(({ position }) => position.x > 0.5))).toBe(true);
  });
});

test.each([
  [0.45, 1, 0.13],
  [0.2, 0.5, 0.25],
  [0.3, 0.7, 0.37],
  [0.6, 2, 0.5],
  [1, 1, 0.25],
])('a body of radius %s digs through blocks of %s m that lie %s m off the grid', async (radius, blockSize, offset) => {
  const profile = { radius, height: Math.max(1.8, 3 * radius), digRate: 30, jumpHeight: 0, reach: 0, slideLength: 0 };
  const { navigation, send, play } = await yard(undefined, { profile });
  const [x, y, z] = [3, 4, 12].map((metres) => Math.ceil(metres / blockSize));
  addWall(navigation, 'earth', { origin: at(offset - 2, 0, offset - 6), size: at(x, y, z), blockSize });
  const digger = send(WEST.clone(), EAST);
  const failures = record(digger.onMoveFailedObservable);
  expect(play(20, () => digger.status === 'arrived')).toBe(true);
  expect(failures).toEqual([]);
});

test('a scene of blocks alone is baked with them, saved and loaded', async () => {
  const { scene, floor } = await userScene();
  floor.dispose();
  const map = new VoxelMap(at(16, 1, 4), MATERIALS);
  map.fill(at(0, 0, 0), at(15, 0, 3), 'stone');
  const options = { blocks: [{ map, origin: at(-8, -1, -2) }] };
  const navigation = await Navigation.bake(scene, options);
  const saved = await navigation.save();
  const loads = [await Navigation.load(scene, saved, options), await Navigation.load(scene, saved)];
  expect([navigation, ...loads].map((each) => each.canReach(WEST, EAST))).toEqual([true, true, false]);
});
