// What a creature pays for a route between two positions among 2,000 waypoints, with its beams on to the network and
// off it. ngraph.path has less to do: it searches from waypoint to waypoint, and casts no beam.
import type { Scene } from '@babylonjs/core/scene.js';
import { distance, type Random, seededRandom, type Vec3, vec3 } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import { ANYONE, Features } from '../src/core/agents/navigator/features.ts';
import { WaypointNetwork } from '../src/core/agents/planners/waypoint-network.ts';
import { SAND_CREATURE } from '../src/core/motor/profile.ts';
import { linkBetween, type WaypointGraph } from '../src/core/search/waypoints/graph.ts';
import { type SurveyOptions, survey } from '../src/core/search/waypoints/survey/survey.ts';
import type { RouteTable } from '../src/core/search/waypoints/tables/route-table.ts';
import { finish } from '../src/core/task.ts';
import { LocalChannel } from '../src/core/worker/local-channel.ts';
import { NavService } from '../src/core/worker/nav-service.ts';
import { addBox } from '../test/support/physics/colliders.ts';
import { HavokProbe } from '../test/support/physics/havok-probe.ts';
import {
  checkAnswer,
  formatBytes,
  formatTime,
  liveBytes,
  mean,
  median,
  medianMsInTurn,
  percentile,
  timeMs,
} from './measure.ts';
import type { Row } from './row.ts';

type Trip = readonly [from: number, to: number];
type Field = Omit<SurveyOptions, 'profile'>;
type FindRoute = (from: number, to: number) => readonly unknown[] | undefined;

interface Built {
  network: WaypointNetwork;
  table: RouteTable;
  /** How long the beams and the tables took, and what the tables take up. */
  story: string;
}

const FIELD = { side: 220, walls: 260, waypoints: 2000, range: 10 };
const ROOMS = { aSide: 10, waypointsASide: 10, spacing: 3, doorway: 4, range: 7 };
const WALL_HEIGHT = 4;
/** A waypoint has nothing within this many metres of the creature's chest. */
const ELBOW_ROOM = 1.2;
/** How many metres from a waypoint a trip's end may be along each axis, and how often one is looked for. */
const FARTHEST_OFF = 3;
const MOST_TRIES = 20;
const TRIPS = 2000;
const ROUNDS = 5;

export async function measure(): Promise<Row> {
  const random = seededRandom(1);
  const scene = await createHeadlessScene();
  const field = scatterField(scene, random);
  const { network, table, story } = build(field);
  const split = build(field, true);
  const pick = (): number => Math.floor(random() * FIELD.waypoints);
  const candidates = Array.from({ length: 2 * TRIPS }, (): Trip => [pick(), pick()]).filter(([a, b]) => a !== b);
  const connected = candidates.filter((trip) => Number.isFinite(table.cost(...trip)));
  const [trips, warmUpTrips] = [connected.slice(0, TRIPS), connected.slice(TRIPS)];

  const peers = peersOn(network.graph);
  for (const [from, to] of candidates.slice(0, TRIPS)) {
    const routes = [table.route(from, to), split.table.route(from, to), ...peers.map((peer) => peer.ids(from, to))];
    const [ours, ...others] = routes.map((route) => costAlong(network.graph, route));
    const isSame = (cost: number): boolean => cost === ours || Math.abs(cost - ours) < 1e-3;
    checkAnswer(others.every(isSame), `from waypoint ${from} to ${to}, the costs are ${[ours, ...others]}`);
  }

  const { points, links } = network.graph;
  const positions = points.map((point) => positionNear(network, point, random));
  const betweenPositions: FindRoute = (a, b) => network.findSteps(positions[a], [positions[b]], ANYONE)?.steps;
  const finders: FindRoute[] = [betweenPositions, (a, b) => table.route(a, b), (a, b) => split.table.route(a, b)];
  const solvers = [...finders, ...peers.map((peer) => peer.find)];
  // Each solver warms up on other trips before each round, so that none is timed in the caches that the last one left.
  const works = solvers.flatMap((find) => [warmUpTrips, trips].map((list) => (): void => runAll(find, list)));
  const timed = medianMsInTurn(ROUNDS, ...works).filter((_, index) => index % 2 === 1);
  const [hotfootMs, bareMs, splitMs, ...peerTimes] = timed.map((ms) => ms / trips.length);
  const peerMs = Math.min(...peerTimes);
  const queries = trips.map(([from, to]) => timeMs(() => betweenPositions(from, to)));
  const hops = Math.round(mean(trips.map((trip) => table.route(...trip)?.length ?? 0)));
  scene.getEngine().dispose();

  const notes = [
    `${points.length} waypoints and ${links.length} links, ${hops} waypoints to a route: ${story}.`,
    `The figure is the mean between two positions, beams included: median ${formatTime(median(queries))}, ` +
      `99th percentile ${formatTime(percentile(queries, 0.99))}. The peer casts no beams.`,
    `The bare look-up between two waypoints, which is the peer's task, takes ${formatTime(bareMs)}: ${Math.round(peerMs / bareMs)} times faster.`,
    `Split into ${split.table.plan.pockets.length} pockets, that look-up takes ${formatTime(splitMs)}: ${split.story}.`,
    await measureRooms(),
  ];
  return { ratio: peerMs / hotfootMs, hotfootMs, peerMs, peer: peers[peerTimes.indexOf(peerMs)].name, notes };
}

/** A place within a few metres of a waypoint, and in sight of it. */
function positionNear(network: WaypointNetwork, waypoint: Vec3, random: Random): Vec3 {
  const near = (middle: number): number => middle + (2 * random() - 1) * FARTHEST_OFF;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const place = network.placeFor(vec3(near(waypoint.x), waypoint.y, near(waypoint.z)));
    if (place && network.beam.cast(place, waypoint) < Infinity) return place;
  }
  return waypoint;
}

function runAll(find: FindRoute, trips: readonly Trip[]): void {
  let waypoints = 0;
  for (const [from, to] of trips) waypoints += find(from, to)?.length ?? 0;
  checkAnswer(waypoints >= trips.length, 'routes are missing');
}

function costAlong(graph: WaypointGraph, route: readonly number[] | undefined): number {
  if (!route?.length) return Number.POSITIVE_INFINITY;
  return route.slice(1).reduce((total, to, hop) => total + linkBetween(graph, route[hop], to).cost, 0);
}

/** Its two searches that return the cheapest route, each with the straight distance as its estimate. */
function peersOn({
  points,
  links,
}: WaypointGraph): Array<{ name: string; find: FindRoute; ids(...trip: Trip): number[] }> {
  const graph = createGraph<Vec3, number>();
  for (const [id, point] of points.entries()) graph.addNode(id, point);
  // Every link here has a twin, and ngraph.path is faster on one undirected link than on the two.
  for (const { from, to, cost } of links) if (from < to) graph.addLink(from, to, cost);
  return (['aStar', 'nba'] as const).map((name) => {
    const finder = ngraphPath[name](graph, {
      distance: (_from, _to, link) => link.data,
      heuristic: (from, to) => distance(from.data, to.data),
    });
    return {
      name: `ngraph.path ${name}`,
      find: (from: number, to: number) => finder.find(from, to),
      ids: (from: number, to: number) => finder.find(from, to).map((node) => Number(node.id)),
    };
  });
}

function build(field: Field, subNetworks?: boolean): Built {
  const service = new NavService(() => new LocalChannel());
  const startedAt = performance.now();
  const setting = { ...field, profile: SAND_CREATURE };
  const network = new WaypointNetwork(finish(survey(setting)), {
    ...setting,
    features: new Features(),
    service,
    subNetworks,
  });
  const beamsMs = performance.now() - startedAt;
  const tablesMs = timeMs(() => service.update());
  const { table } = network;
  checkAnswer(table !== undefined, 'no table came');
  const story = `beams ${formatTime(beamsMs)}, tables ${formatTime(tablesMs)} and ${formatBytes(table.bytes)}`;
  return { network, table, story };
}

function addFloor(scene: Scene, side: number): void {
  addBox(scene, { centre: vec3(side / 2, -0.5, side / 2), size: vec3(side, 1, side) });
}

function scatterField(scene: Scene, random: Random): Field {
  const anywhere = (y: number): Vec3 => vec3(random() * FIELD.side, y, random() * FIELD.side);
  addFloor(scene, FIELD.side);
  for (let wall = 0; wall < FIELD.walls; wall++) {
    const size = vec3(4 + 10 * random(), WALL_HEIGHT, 0.5);
    addBox(scene, { centre: anywhere(WALL_HEIGHT / 2), size, yaw: random() * Math.PI });
  }
  const probe = new HavokProbe(scene);
  const waypoints: Vec3[] = [];
  while (waypoints.length < FIELD.waypoints) {
    const chest = anywhere(1.5);
    if (!probe.overlaps(chest, ELBOW_ROOM)) waypoints.push({ ...chest, y: 0 });
  }
  return { probe, waypoints, range: FIELD.range };
}

/** Square rooms full of waypoints, with a doorway in the middle of each wall. */
async function measureRooms(): Promise<string> {
  const { aSide, waypointsASide, spacing, doorway, range } = ROOMS;
  const scene = await createHeadlessScene();
  const roomSide = waypointsASide * spacing;
  const [count, length] = [aSide * waypointsASide, roomSide - doorway];
  addFloor(scene, aSide * roomSide);
  for (let corner = 0; corner < (aSide + 1) ** 2; corner++) {
    const centre = vec3(
      (corner % (aSide + 1)) * roomSide,
      WALL_HEIGHT / 2,
      Math.floor(corner / (aSide + 1)) * roomSide,
    );
    for (const yaw of [0, Math.PI / 2]) addBox(scene, { centre, size: vec3(length, WALL_HEIGHT, 0.5), yaw });
  }
  const waypoints = Array.from({ length: count ** 2 }, (_, index) =>
    vec3(((index % count) + 0.5) * spacing, 0, (Math.floor(index / count) + 0.5) * spacing),
  );
  const bytesBefore = await liveBytes();
  const { network, table, story } = build({ probe: new HavokProbe(scene), waypoints, range });
  const total = formatBytes((await liveBytes()) - bytesBefore);
  checkAnswer(Number.isFinite(table.cost(0, waypoints.length - 1)), 'the rooms are not connected');
  scene.getEngine().dispose();
  const size = `${network.graph.points.length} waypoints in ${aSide ** 2} rooms`;
  return `${size}, found as ${table.plan.pockets.length} pockets: ${story}; ${total} in all, with the links and the worker's copy.`;
}
