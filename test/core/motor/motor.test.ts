import { addBox } from '../../../src/babylon/physics/colliders.ts';
import { Motor } from '../../../src/core/motor/motor.ts';
import { RUNNER } from '../../../src/core/motor/profile.ts';
import { vec3 } from '../../../src/core/vec3.ts';
import { course } from '../../support/course.ts';
import { floor } from '../../support/shapes.ts';

test('a moving platform carries a body', async () => {
  const belt = { surface: { name: 'belt', speed: 1, drift: vec3(0, 0, 2) } };
  const furnish = (scene) => addBox(scene, { centre: vec3(0, -0.5, 0), size: vec3(20, 1, 20) }, belt);
  const motor = new Motor((await course([floor([20, 22])], { furnish })).probe, RUNNER, vec3());
  for (let tick = 0; tick < 60; tick++) motor.run(0, 0);
  expect(motor.body.position.z).toBeCloseTo(2, 1);
  expect(motor.body.state).toBe('idle');
});
