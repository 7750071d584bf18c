import { addBox } from '../../../src/babylon/physics/colliders.ts';
import { PlayerController } from '../../../src/core/agents/player-controller.ts';
import { Motor } from '../../../src/core/motor/motor.ts';
import { vec3 } from '../../../src/core/vec3.ts';
import { course } from '../../support/course.ts';
import { block, floor } from '../../support/shapes.ts';

const tower = [floor([-6, 0]), block([0, 12], [-0.3, 8], [-3, 3])];
const withRungs = (name) => ({
  furnish: (scene) =>
    addBox(scene, { centre: vec3(-0.05, 4, 0), size: vec3(0.1, 8, 0.8) }, { surface: { name, speed: 1 } }),
});

test('a chaser takes a ladder up and down a wall that nothing else gets past', async () => {
  const level = await course(tower, withRungs('ladder'));
  const byLadder = { arrived: true, states: ['run', 'ladder', 'run'] };
  expect(level.run([-4, 0, 2], [4, 8, 2])).toMatchObject(byLadder);
  expect(level.run([4, 8, 2], [-4, 0, 2])).toMatchObject(byLadder);
  expect((await course(tower, withRungs('plank'))).run([-4, 0, 2], [4, 8, 2]).status).toBe('unreachable');
});

test('a player climbs while pushing at it, hangs on, and climbs down by pulling away', async () => {
  const { probe, navigator } = await course(tower, withRungs('ladder'));
  const controller = new PlayerController(new Motor(probe, navigator.profile, vec3(-1, 0, 0)));
  const heightAfter = (ticks, x) => {
    for (let tick = 0; tick < ticks; tick++) controller.tick({ move: { x, z: 0 }, jump: false, slide: false });
    return controller.body.position.y;
  };
  const partWay = heightAfter(60, 1);
  expect(partWay).toBeGreaterThan(2);
  expect(heightAfter(30, 0)).toBe(partWay);
  expect(heightAfter(70, -1)).toBeCloseTo(0);
  expect(heightAfter(240, 1)).toBeCloseTo(8);
  expect(controller.body.state).toBe('run');
});
