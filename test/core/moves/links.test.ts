import { vault, wallRun } from 'hotfoot/moves';
import { movesOf } from '../../../src/babylon/navigation/agent-types.ts';
import { Motor } from '../../../src/core/motor/motor.ts';
import { stepOf } from '../../../src/core/search/routes/place-space.ts';
import { distance } from '../../../src/core/vec3.ts';
import { course } from '../../support/course.ts';
import { clutter, jumble } from '../../support/shapes.ts';

const LONGEST_MOVE_TICKS = 200;

const moves = movesOf({ moves: [vault, wallRun] });

test.each([
  [1, clutter],
  [2, clutter],
  [3, jumble],
])('in yard %i, the body can perform each link, and never enters a solid', async (seed, yard) => {
  const { navigator, probe } = await course(yard(seed), { seed, moves });
  const { graph, profile } = navigator;
  const failures = [];
  for (let link = 0; link < graph.linkCount; link++) {
    const step = stepOf(graph, link);
    const motor = new Motor(probe, profile, step.from);
    motor.keepsToGround = true;
    const performance = navigator.moveNamed(step.move).perform(motor, step);
    let deepest = 0;
    let tick = performance.next();
    for (let ticks = 0; !tick.done && ticks < LONGEST_MOVE_TICKS; ticks++) {
      const shape = motor.isSliding ? motor.shapes.sliding : motor.shapes.standing;
      deepest = Math.min(deepest, probe.nearest(shape, motor.body.position, 0)?.gap ?? 0);
      tick = performance.next();
    }
    if (!tick.value || deepest < -0.05 || distance(motor.body.position, step.to) > 0.6) failures.push(step);
    expect(distance(navigator.traceOf(step).at(-1), step.to)).toBeLessThan(0.001);
  }
  expect(graph.moveNames).toEqual(expect.arrayContaining(['jump', 'climb', 'fall', 'slide']));
  expect(failures).toEqual([]);
});
