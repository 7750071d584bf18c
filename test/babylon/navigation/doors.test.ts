import { at } from './support.ts';
import { isResting, record, thirtyStarts, wallWithDoorways, yard } from './yard.ts';

const ends = () => [at(-6, 0, -3), at(6, 0, -3)];

/** The first doorway has the door, which is a static body. */
async function doorYard(doorways, options, thickness = 0.2) {
  const place = await yard((setting) => {
    wallWithDoorways(setting, ...doorways);
    return setting.box([thickness, 6, 1.6], at(0, 3, doorways[0]));
  });
  return { ...place, door: place.navigation.addDoor(place.built, options) };
}

test('routes and canReach follow it at once, wherever its node goes, and it is a wall again once disposed', async () => {
  const { navigation, door } = await doorYard([-3]);
  const answers = async () => [navigation.canReach(...ends()), (await navigation.findPath(...ends())).status];
  expect(await answers()).toEqual([false, 'unreachable']);
  door.isOpen = true;
  expect(await answers()).toEqual([true, 'found']);
  door.dispose();
  expect(await answers()).toEqual([false, 'unreachable']);
});

test('points on its two faces are not joined through it', async () => {
  const { navigation } = await doorYard([-3], {}, 0.04);
  expect(navigation.canReach(at(-0.1, 0, -3), at(0.1, 0, -3))).toBe(false);
  expect(navigation.canReach(at(-6, 0, -3), at(-0.1, 0, -3))).toBe(true);
});

describe.each(['alone', 'in a crowd'])('an agent %s', (kind) => {
  const chaser = ({ navigation, node, send }, target) => {
    const crowd = navigation.addCrowd(target);
    return (from) => (kind === 'alone' ? send(from, target) : crowd.addAgent(node(from)));
  };

  test('turns away from a door that shuts ahead of it', async () => {
    const place = await doorYard([-3, 3], { isOpen: true });
    const agent = chaser(place, at(6, 0, -3))(at(-6, 0, -3));
    expect(place.play(2, () => agent.position.x > -2)).toBe(true);
    place.door.isOpen = false;
    expect(place.play(3, () => agent.position.x > 0)).toBe(true);
    expect(agent.position.z).toBeGreaterThan(2);
  });

  test('with opensOnRequest asks once, waits, and goes on', async () => {
    const place = await doorYard([-3], { opensOnRequest: true });
    const agent = chaser(place, at(6, 0, -3))(at(-6, 0, -3));
    const requests = record(place.door.onRequestedObservable);
    place.play(3);
    expect([requests.length, requests[0] === agent, agent.status]).toEqual([1, true, 'waiting']);
    expect(agent.position.x).toBeGreaterThan(-1.2);
    place.door.isOpen = true;
    expect(place.play(3, () => isResting(agent))).toBe(true);
  });

  test('is one of thirty that get through a door that opens and shuts, and never through a solid one', async () => {
    const place = await doorYard([0]);
    const { door } = place;
    const agents = thirtyStarts().map(chaser(place, at(8, 0, 0)));
    let deepest = Infinity;
    const isDone = () => {
      if (!door.isOpen && !door.isBlocked)
        deepest = Math.min(deepest, ...agents.map(({ position }) => Math.abs(position.x)));
      return agents.every(({ position }) => position.x > 0.4);
    };
    for (let turn = 0; turn < 40 && !place.play(0.8, isDone); turn++) door.isOpen = !door.isOpen;
    expect(isDone()).toBe(true);
    expect(deepest).toBeGreaterThan(0.35);
    expect(deepest).toBeLessThan(1);
  });
});

test.each([0.2, 1.5])('a door %d m thick that is shut on an agent lets it out on its own side', async (thickness) => {
  const { door, send, play } = await doorYard([-3], { isOpen: true }, thickness);
  for (const x of [-0.3, -0.05, 0.05, 0.3]) {
    door.isOpen = true;
    const agent = send(at(x, 0, -3), null);
    door.isOpen = false;
    expect(door.isBlocked).toBe(true);
    expect(play(1, () => !door.isBlocked)).toBe(true);
    if (thickness < 1) expect(Math.sign(agent.position.x)).toBe(Math.sign(x));
    expect(Math.abs(agent.position.x)).toBeGreaterThan(thickness / 2 + 0.25);
    agent.dispose();
  }
});

test('it stops a player, and a jump through a window', async () => {
  const { navigation, node, play, built } = await yard(({ box }) => {
    box([6, 1, 10], at(16, -0.5, 0));
    return box([0.1, 9, 12], at(11.5, 2, 0), { shape: null });
  });
  const door = navigation.addDoor(built);
  const player = navigation.addPlayer(node(at(9, 0, 0)));
  expect(navigation.canReach(at(0, 0, 0), at(16, 0, 0))).toBe(false);
  player.input.move.set(1, 0, 0);
  play(0.6);
  expect(player.position.x).toBeCloseTo(11.14, 1);
  door.isOpen = true;
  expect(navigation.canReach(at(0, 0, 0), at(16, 0, 0))).toBe(true);
});
