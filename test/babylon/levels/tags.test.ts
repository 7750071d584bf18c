import { readLevel } from '../../../src/babylon/levels/read-level.ts';
import { source, toGlb } from '../../support/level-files.ts';
import { block, floor } from '../../support/shapes.ts';
import { refusal } from './support.ts';

const CRATE = block([0, 1], [0, 9], [0, 1]);

const withFloor = async (...nodes) => source('level.glb', await toGlb([{ triangles: floor([-3, 3]) }, ...nodes]));

test('a tag stands where its node does, after scaling', async () => {
  const relic = { name: 'Idol', translation: [1, 0, 0], extras: { hotfoot: 'Relic ' } };
  const { tags } = await readLevel(await withFloor({ translation: [0, 2, 0], children: [relic] }), { scale: 2 });
  expect(tags).toEqual([{ node: 'Idol', role: 'relic', position: { x: 2, y: 4, z: 0 } }]);
});

test("a platform's stops are the nodes that it names, wherever they come in the file", async () => {
  const lift = { triangles: CRATE, extras: { hotfoot: 'platform', hotfoot_to: 'Attic , Roof' } };
  const stops = {
    translation: [1, 0, 0],
    children: [
      { name: 'Roof', translation: [0, 8, 0] },
      { name: 'Attic', translation: [0, 4, 0] },
    ],
  };
  const { tags } = await readLevel(await withFloor(lift, stops), { scale: 2 });
  expect(tags[0].to).toEqual([
    { x: 2, y: 8, z: 0 },
    { x: 2, y: 16, z: 0 },
  ]);
  expect(await refusal(await withFloor(lift, stops, stops))).toMatch(/2 nodes are named "Attic"/);
});

test('scenery and its children do not collide', async () => {
  const level = await readLevel(await withFloor({ extras: { hotfoot: 'scenery' }, children: [{ triangles: CRATE }] }));
  expect(level.parts).toHaveLength(2);
  expect(level.bounds.max.y).toBe(0);
});

test("other programs' properties are left alone", async () => {
  const level = await readLevel(
    await withFloor({ extras: { spawn: 3, cycles: {}, hotspot: 'link', area: 12, foot: 'left' } }),
  );
  expect(level.tags).toEqual([]);
  expect(level.warnings).toEqual(['Node "#1": the property "spawn" is ignored. Did you mean hotfoot = spawn?']);
});

test.each([
  [{ hotfoot: 'relik' }, /hotfoot is the text "relik", but must be one of .*did you mean "relic"/],
  [{ hotfoot: 1 }, /hotfoot is 1, but must be one of/],
  [{ hotfot: 'relic' }, /no property "hotfot" \(did you mean "hotfoot"/],
  [{ Hotfoot: 'relic' }, /did you mean "hotfoot"/],
  [{ hotfoot_durabilty: 3 }, /did you mean "hotfoot_durability"/],
  [{ hotfoot_colour: 3 }, /no property "hotfoot_colour" \(there are hotfoot, /],
  [{ hotfoot_durability: '3' }, /is the text "3", but must be a number above 0/],
  [{ hotfoot_durability: 0 }, /must be a number above 0/],
  [{ hotfoot: 'relic', hotfoot_durability: 3 }, /a relic cannot have a hotfoot_durability/],
  [{ hotfoot: 'gate', hotfoot_open: 'yes' }, /must be true or false/],
  [{ hotfoot: 'relic', hotfoot_open: true }, /hotfoot_open needs hotfoot = gate/],
  [{ hotfoot: 'gate' }, /needs a mesh/],
  [{ hotfoot: 'lever' }, /needs hotfoot_gate/],
  [{ hotfoot: 'lever', hotfoot_gate: 'Dor' }, /no gate is named "Dor" \(did you mean "Door"/],
  [{ hotfoot: 'ladder' }, /a ladder node needs a mesh/],
  [{ hotfoot: 'area' }, /an area node needs a mesh/],
  [{ hotfoot: 'area', hotfoot_cost: 0 }, /must be a number from 1, or the text "forbidden"/],
  [{ hotfoot: 'area', hotfoot_cost: 'lots' }, /must be a number from 1, or the text "forbidden"/],
  [{ hotfoot: 'area', hotfoot_speed: 0 }, /above 0 and at most 1/],
  [{ hotfoot: 'area', hotfoot_damage: -1 }, /a number from 0/],
  [{ hotfoot: 'link' }, /a link needs hotfoot_to/],
  [{ hotfoot: 'link', hotfoot_to: 'Dor' }, /no node is named "Dor" \(did you mean "Door"/],
  [{ hotfoot: 'link', hotfoot_to: 'Door' }, /"Door" is where the link is/],
  [{ hotfoot: 'link', hotfoot_wait: 2 }, /hotfoot_wait needs hotfoot = platform/],
  [{ hotfoot: 'platform', hotfoot_wait: 0.1 }, /must be a number from 1/],
  [{ hotfoot_to: 'Door' }, /hotfoot_to needs hotfoot = link or platform/],
  [{ hotfoot: 'relic', hotfoot_version: 2 }, /must be 1/],
])('%j gets a message that names the node', async (extras, cause) => {
  const door = { name: 'Door', triangles: CRATE, extras: { hotfoot: 'gate' } };
  const message = await refusal(await withFloor(door, { name: 'My\nnode', extras }));
  expect(message).toContain('node "My node": ');
  expect(message).toMatch(cause);
});
