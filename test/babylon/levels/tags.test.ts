import { readLevel } from '../../../src/babylon/levels/read-level.ts';
import { source, toGlb } from '../../support/level-files.ts';
import { block, floor } from '../../support/shapes.ts';
import { refusal } from './support.ts';

const CRATE = block([0, 1], [0, 9], [0, 1]);

const withFloor = async (...nodes) => source('level.glb', await toGlb([{ triangles: floor([-3, 3]) }, ...nodes]));

test('a tag stands where its node does, after scaling', async () => {
  const relic = { name: 'Idol', translation: [1, 0, 0], extras: { hotfoot: 'relic' } };
  const { tags } = await readLevel(await withFloor({ translation: [0, 2, 0], children: [relic] }), { scale: 2 });
  expect(tags).toEqual([{ node: 'Idol', role: 'relic', position: { x: 2, y: 4, z: 0 } }]);
});

test('scenery and its children do not collide', async () => {
  const level = await readLevel(await withFloor({ extras: { hotfoot: 'scenery' }, children: [{ triangles: CRATE }] }));
  expect(level.parts).toHaveLength(2);
  expect(level.bounds.max.y).toBe(0);
});

test("other programs' properties are left alone", async () => {
  const level = await readLevel(await withFloor({ extras: { spawn: 3, cycles: {}, hotspot: true, foot: 'left' } }));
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
  [{ hotfoot: 'relic', hotfoot_version: 2 }, /must be 1/],
])('%j gets a message that names the node', async (extras, cause) => {
  const door = { name: 'Door', triangles: CRATE, extras: { hotfoot: 'gate' } };
  const message = await refusal(await withFloor(door, { name: 'My\nnode', extras }));
  expect(message).toContain('node "My node": ');
  expect(message).toMatch(cause);
});
