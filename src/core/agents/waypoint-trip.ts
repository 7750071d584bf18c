import { Motor } from '../motor/motor.ts';
import { distanceAcross, type Vec3 } from '../vec3.ts';
import type { Probe } from '../world/probe.ts';
import { Agent } from './agent.ts';
import { Avoidance } from './avoidance.ts';
import { drive, type TripResult } from './trip.ts';
import { WaypointGuide } from './waypoint-guide.ts';
import type { WaypointNetwork } from './waypoint-network.ts';

export interface WaypointTripResult extends TripResult {
  /** The route as it was first planned: the start, each waypoint, and the end. */
  waypoints: Array<[x: number, y: number, z: number]>;
}

/** A point that is farther than this from where the body fits is not one that it can start at or get to. */
const LONGEST_SHIFT = 0.45;

/** Puts one body at `from`, and ticks until it is at rest by `to` or gives up. */
export function runWaypointTrip(probe: Probe, network: WaypointNetwork, from: Vec3, to: Vec3): WaypointTripResult {
  const [start, goal] = [from, to].map((point) => {
    const place = network.placeFor(point);
    return place && distanceAcross(place, point) <= LONGEST_SHIFT ? place : undefined;
  });
  const guide = new WaypointGuide(network);
  const agent = new Agent(new Motor(probe, network.profile, start ?? from), guide);
  const avoidance = new Avoidance();
  let route: Vec3[] | undefined;
  agent.setTarget(to);
  const result = drive(agent, start && goal, () => {
    avoidance.survey([agent]);
    agent.tick(avoidance);
    route ??= guide.route ? [start ?? from, ...guide.route.steps.map((step) => step.point)] : [];
    return guide.status && { status: guide.status, cost: (guide.route?.cost ?? 0) / network.profile.runSpeed };
  });
  return { ...result, waypoints: (route ?? []).map(({ x, y, z }) => [x, y, z]) };
}
