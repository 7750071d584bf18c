import type { Navigator } from '../navigator.ts';
import type { RouteStatus } from '../routes/route.ts';
import { TICK } from '../time.ts';
import { clone, distanceAcross, type Vec3 } from '../vec3.ts';
import type { Agent } from './agent.ts';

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

const ARRIVAL_DISTANCE = 0.5;
/** A trip is given up after this many times its planned cost, and these seconds. */
const PATIENCE = 3;
const PATIENCE_SECONDS = 10;

/** Puts one body at `from`, and ticks until it is at rest by `to` or gives up. The service must run in this thread. */
export function runTrip(navigator: Navigator, from: Vec3, to: Vec3): TripResult {
  const [start, goal] = [navigator.locate(from), navigator.locate(to)];
  const agent = navigator.addAgent(start?.point ?? from);
  const trace = [sampleOf(agent)];
  let status: RouteStatus | undefined = start && goal ? undefined : 'off-grid';
  let secondsAllowed = start && goal ? PATIENCE_SECONDS : 0;
  agent.setTarget(to);
  while (trace.length * TICK < secondsAllowed && !(status && isAtRest(agent))) {
    navigator.tick();
    trace.push(sampleOf(agent));
    const { route } = agent.guide;
    if (status || !route) continue;
    status = route.status;
    secondsAllowed += PATIENCE * route.cost;
  }
  navigator.removeAgent(agent);
  const position = clone(agent.body.position);
  const arrived = goal !== undefined && isAt(position, goal.point);
  return { status: status ?? 'cancelled', arrived, position, seconds: (trace.length - 1) * TICK, trace };
}

export function sampleOf({ body: { position, state } }: Agent): Sample {
  return [position.x, position.y, position.z, state];
}

export function isAtRest({ status, body }: Agent): boolean {
  return (status === 'arrived' || status === 'unreachable') && body.state === 'idle';
}

export function isAt(position: Vec3, goal: Vec3): boolean {
  return distanceAcross(position, goal) <= ARRIVAL_DISTANCE && Math.abs(position.y - goal.y) <= ARRIVAL_DISTANCE;
}
