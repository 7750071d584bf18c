import { vault, wallRun } from 'hotfoot/moves';
import { movesOf } from '../../../src/babylon/navigation/agent-types.ts';
import { MOVE_START } from '../../../src/core/agents/path-follower.ts';
import { NONE } from '../../../src/core/graph/graph-fields.ts';
import { DIRECTIONS } from '../../../src/core/graph/layout.ts';
import { Motor } from '../../../src/core/motor/motor.ts';
import { runTo } from '../../../src/core/moves/parts/run-to.ts';
import { stepOf } from '../../../src/core/search/routes/place-space.ts';
import { distance } from '../../../src/core/vec3.ts';
import { course } from '../../support/course.ts';
import { block, clutter, floor, jumble, steps } from '../../support/shapes.ts';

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

/** Long jumps and leaps take off from the second stair, whose side is a wall to a body on the ground. */
const STAIR_YARD = [
  floor([-4, 12], 0, [-9, 9]),
  steps({ count: 10, rise: 0.24, tread: 0.4 }, [-2, 2]),
  block([2.8, 4], [0, 1.2], [3.4, 4.6]),
  block([3.2, 6], [0, 2.8], [-6, -3.4]),
];

test.each([3, 14, 20, 21, 23, 50, 59])(
  'turned by seed %i, a move can begin on the way in from any side',
  async (seed) => {
    const { navigator, probe } = await course(STAIR_YARD, { seed });
    const { graph, profile } = navigator;
    const failures = [];
    for (let link = 0; link < graph.linkCount; link++) {
      const step = stepOf(graph, link);
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const neighbour = graph.neighbour(graph.links.from[link], direction);
        if (neighbour === NONE) continue;
        const motor = new Motor(probe, profile, graph.pointOf(neighbour));
        motor.keepsToGround = true;
        const hasCome = succeeds(runTo(motor, step.from, MOVE_START));
        // As an agent does, it may step down to a move that begins below it.
        motor.keepsToGround = motor.body.position.y - step.from.y <= profile.stepHeight;
        if (!hasCome || !succeeds(navigator.moveNamed(step.move).perform(motor, step))) failures.push(step);
      }
    }
    expect(graph.moveNames).toEqual(expect.arrayContaining(['jump', 'climb', 'fall']));
    expect(failures).toEqual([]);
  },
);

function succeeds(run) {
  for (let ticks = 0; ticks < LONGEST_MOVE_TICKS; ticks++) {
    const { done, value } = run.next();
    if (done) return value;
  }
  return false;
}
