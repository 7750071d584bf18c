import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { Navigation } from 'hotfoot';
import { guard } from 'hotfoot/behaviours';
import { COLOURS, colourOfMove, Marks, NavigationView, surveyGround } from 'hotfoot/debug';
import { distance } from 'hotfoot/math';
import { inspect } from '../../../docs/examples/debug.ts';
import { at, userScene } from '../navigation/support.ts';

/** The floor, with a crate, a tower out of reach, a low bridge, and a yard 5 m down beyond its east edge. */
async function bakeYard(sceneOptions = {}, options = {}) {
  const level = await userScene(sceneOptions);
  level.box([2, 1, 2], at(-5, 0.5, 0));
  level.box([2, 4, 2], at(3, 2, 0));
  level.box([2, 9, 2], at(7, 5.5, -3));
  level.box([6, 1, 10], at(13, -5.5, 0));
  return { ...level, navigation: await Navigation.bake(level.scene, options) };
}

/** The vertices that a layer draws, with their colours. */
function drawn(scene, layer) {
  const meshes = scene.meshes.filter(({ name, isVisible }) => name.startsWith(`hotfoot ${layer}`) && isVisible);
  return meshes.flatMap((mesh) => {
    const [positions, colours] = [mesh.getVerticesData('position'), mesh.getVerticesData('color')];
    return Array.from({ length: mesh.getTotalVertices() }, (_, index) => ({
      point: at(...positions.slice(3 * index, 3 * index + 3)),
      colour: colours.slice(4 * index, 4 * index + 3).reduce((rgb, part) => rgb * 256 + Math.round(part * 255), 0),
    }));
  });
}

const coloursOf = (scene, layer) => new Set(drawn(scene, layer).map(({ colour }) => colour));
const colourAt = (scene, layer, point) => drawn(scene, layer).find((mark) => distance(mark.point, point) < 0.3)?.colour;
const layersOn = (view) => ['ground', 'links', 'paths', 'islands'].filter((name) => view[name]);

test.each([false, true])('draws the ground and the links where they are (right-handed: %s)', async (isRightHanded) => {
  const { scene, navigation } = await bakeYard({ isRightHanded });
  const view = new NavigationView(navigation, { ground: true, links: true });
  scene.render();
  expect(colourAt(scene, 'ground', at(-1, 0, 2))).toBe(0xffffff);
  expect(colourAt(scene, 'ground', at(7, 0, -3))).toBe(COLOURS.slideOnly);
  expect(colourAt(scene, 'ground', at(-1, 2, 2))).toBeUndefined();
  const moves = Object.keys(view.linkCounts).filter((move) => view.linkCounts[move] > 0);
  expect(moves).toEqual(expect.arrayContaining(['jump', 'fall', 'slide']));
  expect(coloursOf(scene, 'links')).toEqual(new Set(moves.map(colourOfMove)));
  view.hiddenMoves = ['fall'];
  expect(coloursOf(scene, 'links').has(colourOfMove('fall'))).toBe(false);
  expect(scene.meshes.filter(({ name, isPickable }) => name.startsWith('hotfoot') && isPickable)).toEqual([]);
});

test("the manual's program says why the tower is out of reach", async () => {
  const { scene, navigation } = await bakeYard();
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  await inspect(navigation, at(-8, 0, 0), at(3, 4, 0));
  expect(log.mock.calls).toEqual([['Too high by 0.3 m: the ledge is 4 m up, and the body gets up 3.7 m.']]);
  log.mockRestore();
  expect(coloursOf(scene, 'islands')).toContain(COLOURS.outOfReach);
  const page = readFileSync('docs/debug.md', 'utf8');
  expect(page).toContain(readFileSync('docs/examples/debug.ts', 'utf8'));
});

test('draws what a guard sees up to the walls, a noise for a second, and the last known place', async () => {
  const { scene, navigation, node } = await bakeYard();
  const view = new NavigationView(navigation, { senses: true });
  const pointsOf = (colour) => drawn(scene, 'senses').flatMap((mark) => (mark.colour === colour ? [mark.point] : []));
  const agent = navigation.addAgent(node(at(-2, 0, 0)), { pace: 0.1 });
  agent.heading = Math.PI / 2;
  agent.setBehaviour(guard(at(50, 0, 0), { sightRange: 6, sightDegrees: 16 }));
  view.update();
  expect(coloursOf(scene, 'senses')).toEqual(new Set([COLOURS.sight]));
  // The tower's near face is at x = 2, short of the range.
  expect(Math.max(...pointsOf(COLOURS.sight).map(({ x }) => x))).toBeCloseTo(2, 1);
  expect(Math.max(...pointsOf(COLOURS.sight).map(({ z }) => z))).toBeCloseTo(4 * Math.tan((8 * Math.PI) / 180), 1);

  const noise = at(-2, 0, 4);
  navigation.makeNoise(noise, { range: 7 });
  navigation.update(0.2);
  view.update();
  expect(Math.max(...pointsOf(COLOURS.noise).map((point) => distance(point, noise)))).toBeCloseTo(7);
  expect(pointsOf(COLOURS.lastKnown).some((point) => distance(point, noise) < 0.01)).toBe(true);
  for (let tenth = 0; tenth < 10; tenth++) navigation.update(0.1);
  view.update();
  expect(coloursOf(scene, 'senses')).toEqual(new Set([COLOURS.sight, COLOURS.lastKnown]));
  view.senses = false;
  expect(navigation.onNoiseObservable.hasObservers()).toBe(false);
});

test('draws the layers that are named, or else the usual ones', async () => {
  const { navigation } = await bakeYard();
  expect(layersOn(new NavigationView(navigation))).toEqual(['ground', 'links', 'paths']);
  expect(layersOn(new NavigationView(navigation, { links: false }))).toEqual(['ground', 'paths']);
  expect(layersOn(new NavigationView(navigation, { islands: true }))).toEqual(['islands']);
});

test.each(['render', 'update'])('follows an edit by itself, on %s', async (how) => {
  const { scene, navigation, box } = await bakeYard();
  new NavigationView(navigation, { ground: true });
  box([2, 2, 2], at(-1, 1, 2));
  if (how === 'render') scene.render();
  else navigation.update(0.5);
  expect(colourAt(scene, 'ground', at(-1, 0, 2))).toBeUndefined();
  expect(colourAt(scene, 'ground', at(-1, 2, 2))).toBeDefined();
});

test('colours islands as seen from the largest patch, or from a point', async () => {
  const { scene, navigation } = await bakeYard();
  const view = new NavigationView(navigation, { islands: true });
  const colours = () => [at(0, 0, 3), at(13, -5, 0), at(3, 4, 0)].map((point) => colourAt(scene, 'islands', point));
  expect(colours()).toEqual([COLOURS.roundTrip, COLOURS.noWayBack, COLOURS.outOfReach]);
  view.reachFrom = at(13, -5, 0);
  expect(colours()).toEqual([COLOURS.outOfReach, COLOURS.roundTrip, COLOURS.outOfReach]);
});

test('a slice holds only its own heights, and buried obstacles only where it cuts them', async () => {
  const { scene, navigation } = await bakeYard();
  const view = new NavigationView(navigation, { ground: true, cells: true });
  const hasCubeInTower = () => drawn(scene, 'cells cubes').some(({ point }) => distance(point, at(3, 2, 0)) < 0.2);
  expect(hasCubeInTower()).toBe(false);
  view.slice = { min: -6, max: 2 };
  expect(hasCubeInTower()).toBe(true);
  expect(new Set(drawn(scene, 'ground').map(({ point }) => Math.round(point.y) + 0))).toEqual(new Set([-5, 0, 1]));
});

test('draws what is left of the paths of agents and crowds, and their searches on request', async () => {
  const { scene, navigation, node, renderUntil } = await bakeYard();
  const view = new NavigationView(navigation, { paths: true, searches: true });
  const agent = navigation.addAgent(node(at(-9, 0, 3)));
  scene.render();
  agent.setTarget(at(13, -5, 3));
  navigation.addCrowd(at(0, 0, -4)).addAgent(node(at(-9, 0, -4)));
  renderUntil(() => agent.position.x > -6);
  expect(colourAt(scene, 'paths', at(5, 0, 3))).toBe(COLOURS.path);
  expect(colourAt(scene, 'paths', at(-8, 0, 3))).toBeUndefined();
  const showsCrowd = () => drawn(scene, 'paths').some(({ point }) => point.x > -3 && point.z < -2);
  expect(showsCrowd()).toBe(true);
  expect(coloursOf(scene, 'paths')).toContain(colourOfMove('fall'));
  expect(view.searched.crowds).toBe(1);
  view.agents = [agent];
  expect(showsCrowd()).toBe(false);
  expect(coloursOf(scene, 'searches')).toEqual(new Set([COLOURS.open, COLOURS.closed]));
});

test('draws areas, doors and given links as they change', async () => {
  const { scene, navigation, box } = await bakeYard();
  new NavigationView(navigation);
  const area = navigation.addArea('mud', { min: at(-2, 0, -2), max: at(0, 1, 0) });
  const door = navigation.addDoor(box([0.2, 2, 1], at(-8, 1, 3)), { isOpen: true });
  const link = navigation.addLink({ from: at(0, 0, 3), to: at(3, 4, 0), seconds: 1 });
  const colours = () => {
    scene.render();
    return [
      colourAt(scene, 'areas', at(-2, 1, -2)),
      ...coloursOf(scene, 'doors'),
      coloursOf(scene, 'links').has(COLOURS.closedLink),
    ];
  };
  expect(colours()).toEqual([COLOURS.area, COLOURS.openDoor, false]);
  area.cost = Infinity;
  link.isEnabled = false;
  door.isOpen = false;
  expect(colours()).toEqual([COLOURS.forbiddenArea, COLOURS.shutDoor, true]);
});

test("draws and explains one agent type's ground at a time", async () => {
  const { scene, navigation } = await bakeYard({}, { agentTypes: { walker: { jumpHeight: 0, reach: 0 } } });
  const view = new NavigationView(navigation, { links: true });
  expect(await view.whyNot(at(0, 0, 3), at(-5, 1, 0))).toBeNull();
  view.type = 'walker';
  expect(coloursOf(scene, 'links')).not.toContain(colourOfMove('jump'));
  expect(coloursOf(scene, 'links')).toContain(colourOfMove('fall'));
  expect(await view.whyNot(at(0, 0, 3), at(-5, 1, 0))).toMatchObject({ reason: 'too-high', by: expect.closeTo(0.6) });
});

test('shows why not, until it is asked again or cleared', async () => {
  const { scene, navigation } = await bakeYard();
  const view = new NavigationView(navigation);
  expect(await view.whyNot(at(-8, 0, 0), at(3, 4, 0))).toMatchObject({ reason: 'too-high' });
  expect(coloursOf(scene, 'whyNot')).toContain(COLOURS.barrier);
  expect(await view.whyNot(at(-8, 0, 0), at(0, 0, 0))).toBeNull();
  expect(coloursOf(scene, 'whyNot')).toContain(COLOURS.target);
  expect(coloursOf(scene, 'whyNot')).not.toContain(COLOURS.barrier);
  const overtaken = view.whyNot(at(-8, 0, 0), at(3, 4, 0));
  view.clearWhyNot();
  await overtaken;
  expect(drawn(scene, 'whyNot')).toEqual([]);
});

test.each(['layers', 'view', 'navigation'])('leaves nothing in the scene once the %s go', async (what) => {
  const { scene, navigation } = await bakeYard();
  scene.render();
  const census = () => [scene.meshes.length, scene.materials.length, scene.geometries.length];
  const before = census();
  const layers = { ground: true, links: true, paths: true, islands: true, cells: true, searches: true };
  const view = new NavigationView(navigation, layers);
  await view.whyNot(at(-8, 0, 0), at(3, 4, 0));
  scene.render();
  if (what === 'layers') {
    for (const name of Object.keys(layers)) view[name] = false;
    view.clearWhyNot();
  } else {
    ({ view, navigation })[what].dispose();
  }
  scene.render();
  expect(census()).toEqual(before);
});

test('is no part of a level that is baked from all the meshes of the scene', async () => {
  const { scene, navigation } = await bakeYard();
  const bakeMeshes = async () => surveyGround(await Navigation.bake(scene, { meshes: scene.meshes })).area;
  const area = await bakeMeshes();
  new NavigationView(navigation, { ground: true, links: true, cells: true });
  expect(await bakeMeshes()).toBe(area);
});

test('refuses a wrong setting by name, and changes nothing', async () => {
  const { scene, navigation } = await bakeYard();
  const meshes = scene.meshes.length;
  expect(() => new NavigationView(navigation, { type: 'ogre' })).toThrow(/ogre/);
  expect(() => new NavigationView(navigation, { grund: true })).toThrow(/grund/);
  expect(() => new NavigationView(Promise.resolve(navigation))).toThrow(/^navigation must be/);
  expect(() => new Marks(scene, { shape: 'blob', size: 1 })).toThrow(/^shape must be/);
  expect(scene.meshes).toHaveLength(meshes);
  const view = new NavigationView(navigation);
  const wrong = { ground: 1, type: 'ogre', slice: { min: 2, max: 1 }, reachFrom: {}, agents: [1], hiddenMoves: 'jump' };
  for (const [name, value] of Object.entries(wrong)) {
    const before = view[name];
    expect(() => Object.assign(view, { [name]: value })).toThrow(name);
    expect(view[name]).toBe(before);
  }
});

test("each move has a colour of its own, and so has a user's", () => {
  const moves = [
    'jump',
    'climb',
    'fall',
    'slide',
    'ladder',
    'squeeze',
    'dig',
    'ride',
    'vault',
    'wall-run',
    'zip',
    'zap',
  ];
  expect(new Set([...moves, 'constructor'].map(colourOfMove)).size).toBe(moves.length + 1);
});
