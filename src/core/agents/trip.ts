import type { Route, RouteStatus } from '../search/routes/route.ts';
import { TICK } from '../time.ts';
import { clone, distanceAcross, type Vec3 } from '../vec3.ts';
import type { Agent } from './agent.ts';
import type { Navigator } from './navigator.ts';

/** The feet and the state on one tick. */
export type Sample = [x: number, y: number, z: number, state: string];

export interface TripResult {
  status: RouteStatus;
  /** The body ended at the target. */
  arrived: boolean;
  /** Where the body ended. */
  position: Vec3;
  seconds: number;
  /** The start, then one sample for each tick. */
  trace: Sample[];
}

type Plan = Pick<Route, 'status' | 'cost'>;

const ARRIVAL_DISTANCE = 0.5;
/** A trip is given up after this many times its planned cost, and these seconds. */
const PATIENCE = 3;
const PATIENCE_SECONDS = 10;

/** Puts one body at `from`, and ticks until it is at rest by `to` or gives up. The service must run in this thread. */
export function runTrip(navigator: Navigator, from: Vec3, to: Vec3): TripResult {
  const [start, goal] = [navigator.locate(from), navigator.locate(to)];
  // A start that is well above its floor drops on to it.
  const agent = navigator.addAgent(start && isAt(from, start.point) ? start.point : from);
  agent.setTarget(to);
  const result = drive(agent, start && goal?.point, () => {
    navigator.tick();
    return agent.guide.route;
  });
  navigator.removeAgent(agent);
  return result;
}

/** `tick` advances the agent, and returns its plan once it has one. Without a `goal` the trip is off the grid. */
export function drive(agent: Agent, goal: Vec3 | undefined, tick: () => Plan | undefined): TripResult {
  const trace = [sampleOf(agent)];
  let status: RouteStatus | undefined = goal ? undefined : 'off-grid';
  let secondsAllowed = goal ? PATIENCE_SECONDS : 0;
  while (trace.length * TICK < secondsAllowed && !(status && isAtRest(agent))) {
    const plan = tick();
    trace.push(sampleOf(agent));
    if (status || !plan) continue;
    status = plan.status;
    secondsAllowed += PATIENCE * plan.cost;
  }
  const position = clone(agent.body.position);
  const arrived = goal !== undefined && isAt(position, goal);
  return { status: status ?? 'cancelled', arrived, position, seconds: (trace.length - 1) * TICK, trace };
}

function sampleOf({ body: { position, state } }: Agent): Sample {
  return [position.x, position.y, position.z, state];
}

function isAtRest({ status, body }: Agent): boolean {
  return (status === 'arrived' || status === 'unreachable') && body.state === 'idle';
}

function isAt(position: Vec3, goal: Vec3): boolean {
  return distanceAcross(position, goal) <= ARRIVAL_DISTANCE && Math.abs(position.y - goal.y) <= ARRIVAL_DISTANCE;
}
