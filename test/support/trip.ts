import { TICK } from '../../src/core/time.ts';
import { clone, distanceAcross } from '../../src/core/vec3.ts';

const ARRIVAL_DISTANCE = 0.5;
/** A trip is given up after this many times its planned cost, and these seconds. */
const PATIENCE = 3;
const PATIENCE_SECONDS = 10;

const sampleOf = ({ body: { position, state } }) => [position.x, position.y, position.z, state];
const isAtRest = ({ status, body }) => (status === 'arrived' || status === 'unreachable') && body.state === 'idle';
const isAt = (position, goal) =>
  distanceAcross(position, goal) <= ARRIVAL_DISTANCE && Math.abs(position.y - goal.y) <= ARRIVAL_DISTANCE;

/** Puts one body at `from`, and ticks until it is at rest by `to` or gives up. */
export function runTrip(navigator, from, to, planner = undefined) {
  const { world } = navigator;
  const [start, goal] = [navigator.locate(from)?.point, navigator.locate(to)?.point];
  // A start that is well above its floor drops on to it.
  const agent = world.addAgent(navigator, start && isAt(from, start) ? start : from, planner);
  agent.setTarget(to);
  const trace = [sampleOf(agent)];
  let status = start && goal ? undefined : 'off-grid';
  let secondsAllowed = status ? 0 : PATIENCE_SECONDS;
  while (trace.length * TICK < secondsAllowed && !(status && isAtRest(agent))) {
    world.tick();
    trace.push(sampleOf(agent));
    const { plan } = agent.journey;
    if (status || !plan) continue;
    status = plan.status;
    secondsAllowed += PATIENCE * plan.steps.reduce((sum, { cost }) => sum + cost, 0);
  }
  const position = clone(agent.body.position);
  world.removeBody(agent);
  const arrived = status !== 'off-grid' && isAt(position, goal);
  return { status: status ?? 'cancelled', arrived, position, seconds: (trace.length - 1) * TICK, trace };
}
