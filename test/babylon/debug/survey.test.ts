import { Navigation } from 'hotfoot';
import { surveyGround } from 'hotfoot/debug';
import { at, userScene } from '../navigation/support.ts';

/** The floor, with a crate to jump on, a tower out of reach, and a yard 5 m down beyond its east edge. */
async function bakeYard() {
  const level = await userScene();
  level.box([2, 1, 2], at(-5, 0.5, 0));
  level.box([2, 12, 2], at(3, 6, 0));
  level.box([6, 1, 10], at(13, -5.5, 0));
  return { ...level, navigation: await Navigation.bake(level.scene) };
}

test('sorts the ground into the largest patch, islands and traps', async () => {
  const { navigation } = await bakeYard();
  const { main, islands, noWayBack, area, cells, cellSize, links } = surveyGround(navigation);
  expect(main.floors.map(({ cells: [{ point }] }) => Math.round(point.y)).sort()).toEqual([0, 1]);
  expect(islands).toHaveLength(1);
  expect(islands[0].position.y).toBeCloseTo(12);
  expect(islands[0].area).toBeCloseTo(4, -0.5);
  expect(noWayBack).toHaveLength(1);
  expect(noWayBack[0].position.y).toBeCloseTo(-5);
  expect(main.area + islands[0].area + noWayBack[0].area).toBe(area);
  expect(cells.length * cellSize ** 2).toBe(area);
  expect(links.fall.some(({ to }) => to.y < -4)).toBe(true);
  expect(links.slide).toEqual([]);
});

test('says which floors can be reached as findPath does', async () => {
  const { navigation } = await bakeYard();
  const survey = surveyGround(navigation);
  expect(survey.floors).toHaveLength(4);
  for (const from of survey.floors) {
    for (const to of survey.floors) {
      const { status } = await navigation.findPath(from.cells[0].point, to.cells[0].point);
      expect(survey.reachableFrom(from).includes(to)).toBe(status === 'found');
    }
  }
});

test('leaves out the ground that an edit has taken away', async () => {
  const { navigation, box } = await bakeYard();
  const lid = box([6, 1, 10], at(13, -4.5, 0));
  expect(surveyGround(navigation).noWayBack.map(({ position }) => Math.round(position.y))).toEqual([-4]);
  lid.dispose();
  expect(surveyGround(navigation).noWayBack.map(({ position }) => Math.round(position.y))).toEqual([-5]);
});
