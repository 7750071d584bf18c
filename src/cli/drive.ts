import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation, NavigationAgent, Path } from 'hotfoot';
import { clone, distanceAcross, TICK, type Vec3 } from 'hotfoot/math';
import type { Trip } from './trips.ts';

/** The feet and the state on one tick. */
export type Sample = [x: number, y: number, z: number, state: string];

export interface TripResult {
  status: Path['status'];
  /** The body ended at the target. */
  arrived: boolean;
  /** Where the body ended. */
  position: Vec3;
  seconds: number;
  /** The start, then one sample for each tick. */
  trace: Sample[];
  /** Of a body that plans by waypoints, the route as it was first planned: the start, each waypoint, and the end. */
  waypoints?: Array<[x: number, y: number, z: number]>;
}

/** Takes one body over one trip. */
export type Driver = (trip: Trip) => Promise<TripResult>;

const STOP_DISTANCE = 0.1;
const ARRIVAL_DISTANCE = 0.5;
/** A trip is given up after this many times its planned time, and these seconds. */
const PATIENCE = 3;
const PATIENCE_SECONDS = 10;
/** A platform keeps its own timetable, so this much waiting and riding is allowed besides. */
const MOST_WAITING_SECONDS = 300;

/** Puts one agent at `from`, and ticks until it is at rest by `to` or gives up. */
export async function driveTrip(navigation: Navigation, { from, to }: Trip): Promise<TripResult> {
  const { status, points, seconds: planned } = await navigation.findPath(from, to);
  if (points.length === 0) {
    return { status, arrived: false, position: from, seconds: 0, trace: [[from.x, from.y, from.z, 'idle']] };
  }
  const agent = addAgentAt(navigation, from, points[0]);
  agent.setTarget(to);
  const trace = [sampleOf(agent)];
  let waited = 0;
  do {
    navigation.update(TICK);
    trace.push(sampleOf(agent));
    if (agent.status === 'waiting' || agent.state === 'ride') waited = Math.min(waited + TICK, MOST_WAITING_SECONDS);
  } while (!isAtRest(agent) && trace.length * TICK - waited < PATIENCE_SECONDS + PATIENCE * planned);
  const position = clone(agent.body.position);
  agent.node.dispose();
  const arrived = status === 'found' && isAt(position, points[points.length - 1]);
  return { status, arrived, position, seconds: (trace.length - 1) * TICK, trace };
}

export async function driveTripByWaypoints(navigation: Navigation, trip: Trip): Promise<TripResult> {
  const { points } = await navigation.findPath(trip.from, trip.to);
  return { ...(await driveTrip(navigation, trip)), waypoints: points.map(({ x, y, z }) => [x, y, z]) };
}

/** `floor` is the standing point that `from` means. A start that is well above it drops on to it. */
function addAgentAt(navigation: Navigation, from: Vec3, floor: Vec3): NavigationAgent {
  const node = new TransformNode('agent', navigation.scene);
  node.position.set(from.x, from.y, from.z);
  const agent = navigation.addAgent(node, { stopDistance: STOP_DISTANCE, originHeight: 0 });
  if (isAt(from, floor)) return agent;
  agent.isEnabled = false;
  node.position.set(from.x, from.y, from.z);
  agent.isEnabled = true;
  return agent;
}

function sampleOf({ body: { position, state } }: NavigationAgent): Sample {
  return [position.x, position.y, position.z, state];
}

function isAtRest({ status, state }: NavigationAgent): boolean {
  return status === 'off-grid' || ((status === 'arrived' || status === 'unreachable') && state === 'idle');
}

function isAt(position: Vec3, goal: Vec3): boolean {
  return distanceAcross(position, goal) <= ARRIVAL_DISTANCE && Math.abs(position.y - goal.y) <= ARRIVAL_DISTANCE;
}
