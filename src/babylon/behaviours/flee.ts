import { NONE } from '../../core/graph/graph-fields.ts';
import type { PlaceGraph } from '../../core/graph/place-graph.ts';
import { cellsOf } from '../../core/graph/wide-cells.ts';
import { Flood } from '../../core/search/routes/flood.ts';
import { distance, type Vec3, vec3 } from '../../core/vec3.ts';
import { checkPositive } from '../navigation/arguments.ts';
import type { Behaviour, BehaviourRun } from '../navigation/bodies/behaviour.ts';
import type { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';
import { TrackedTarget } from '../navigation/bodies/tracked-target.ts';
import type { Target } from '../navigation/options.ts';
import { floodFrom, locationOf, samePlace, type Walker, walkerOf, walkerOfTarget } from './ground.ts';

export interface FleeOptions {
  /** It rests once it is this many metres from the threat. 15 by default. */
  distance?: number;
}

const RETHINK_SECONDS = 0.5;
/** How many seconds of running it looks ahead: farther than it means to go, so that it sees a dead end for one. */
const HORIZON = 7;
/** It heads for the place this many seconds along the way that it chose, so that its route keeps to that way. */
const STRIDE_SECONDS = 2;
/** Ground counts as the threat's if that gets there within this many seconds of the agent. */
const CLOSE_CALL = 0.3;
// What counts for a way, in seconds of the threat's running.
const OUT_OF_REACH_WORTH = 6;
const ROOM_WORTH = 1.2;
const METRE_WORTH = 0.03;
const LOYALTY_WORTH = 0.5;

const [ownFlood, threatFlood] = [new Flood(), new Flood()];

/** Keeps away from one threat or several, by ways that they cannot follow or reach later, and not into dead ends. */
export function flee(threat: Target | readonly Target[], { distance = 15 }: FleeOptions = {}): Behaviour {
  const threats = [threat].flat().map((each) => new TrackedTarget(each));
  checkPositive('distance', distance);
  return { start: (agent) => new Flight(agent, threats, distance) };
}

class Flight implements BehaviourRun {
  activity: 'flee' | 'rest' = 'rest';
  private secondsToRethink = 0;
  private heading: Vec3 | undefined;

  constructor(
    private readonly agent: NavigationAgent,
    private readonly threats: readonly TrackedTarget[],
    private readonly safeDistance: number,
  ) {}

  update(seconds: number): void {
    const { agent } = this;
    this.secondsToRethink -= seconds;
    if (this.secondsToRethink > 0 || agent.move) return;
    this.secondsToRethink = RETHINK_SECONDS;
    for (const threat of this.threats) threat.read(agent.navigation.reportError);
    const near = this.threats.filter(
      ({ isGone, position }) => !isGone && distance(position, agent.body.position) < this.safeDistance,
    );
    this.heading = near.length > 0 ? this.chooseWay(near) : undefined;
    this.activity = this.heading ? 'flee' : 'rest';
    agent.setTarget(this.heading ?? null);
  }

  private chooseWay(threats: readonly TrackedTarget[]): Vec3 | undefined {
    const { agent } = this;
    const own = walkerOf(agent);
    const { graph } = own.navigator;
    const start = locationOf(own, agent.body.position);
    if (start === undefined) return undefined;
    const nearest = threats.reduce((a, b) =>
      distance(a.position, agent.body.position) < distance(b.position, agent.body.position) ? a : b,
    );
    const secondsForThreat = threatTimes(own, walkerOfTarget(agent.navigation, nearest.target), threats);
    const pace = agent.pace || 1;
    const isSafe = (place: number): boolean => {
      const seconds = ownFlood.costOf(place) / pace;
      // A wide place has no near cells by which to get away from a threat that is already close.
      const margin = graph.isWide(place) ? 0 : Math.min(CLOSE_CALL, seconds / 2);
      return seconds + margin <= secondsForThreat(place);
    };
    floodFrom(ownFlood, own, [start], HORIZON, isSafe);

    const { strideOf, roomBeyond } = waysOut(ownFlood, graph);
    const allRoom = ownFlood.places.reduce((cells, place) => cells + cellsOf(graph, place), 0);
    const point = vec3();
    const worthOf = (place: number): number => {
      const stride = strideOf.get(place) ?? place;
      const isKept =
        this.heading !== undefined && distance(graph.pointOf(stride, point), this.heading) < agent.profile.runSpeed;
      const room = Math.log(roomBeyond.get(stride) ?? 1) * ROOM_WORTH;
      const metres = distance(graph.pointOf(place, point), nearest.position) * METRE_WORTH;
      const lead = secondsForThreat(place);
      // Where the threat cannot come, there is no need of room to run on.
      const safety =
        lead === Infinity ? 2 * HORIZON + OUT_OF_REACH_WORTH + Math.log(allRoom) * ROOM_WORTH : lead + room;
      return safety + metres + (isKept ? LOYALTY_WORTH : 0);
    };
    let [best, most] = [start.place, -Infinity];
    for (const place of ownFlood.places) {
      const worth = isSafe(place) ? worthOf(place) : -Infinity;
      if (worth > most) [best, most] = [place, worth];
    }
    return best === start.place ? undefined : graph.pointOf(strideOf.get(best) ?? best);
  }
}

/** The seconds in which the threats can be at one of the agent's places; Infinity where they never can. */
function threatTimes(own: Walker, theirs: Walker, threats: readonly TrackedTarget[]): (place: number) => number {
  const { navigator, traveller } = theirs;
  const starts = threats.flatMap(({ position }) => locationOf(theirs, position) ?? []);
  if (starts.length === 0) return () => Infinity;
  const limit = 2 * HORIZON;
  const reachable = starts.map(({ place }) => navigator.reachableFrom(place, traveller));
  floodFrom(threatFlood, theirs, starts, limit);
  const { islands } = navigator;
  // A wide threat has no places by the walls, and yet gets at whoever stands there.
  const armLength = navigator.profile.radius + own.navigator.profile.radius + navigator.graph.layout.cellSize;
  return (place) => {
    let same = samePlace(own.navigator, place, navigator);
    if (same === NONE) same = navigator.nearestLocation(own.navigator.graph.pointOf(place), armLength)?.place ?? NONE;
    const canCome = same !== NONE && reachable.some((isReached) => isReached[islands.of(same)] === 1);
    return canCome ? Math.min(limit, threatFlood.costOf(same)) : Infinity;
  };
}

/** For each place beyond a stride, where the way to it is after one; and for each of those, how many cells lie beyond. */
function waysOut(flood: Flood, graph: PlaceGraph): { strideOf: Map<number, number>; roomBeyond: Map<number, number> } {
  const strideOf = new Map<number, number>();
  const roomBeyond = new Map<number, number>();
  for (const place of flood.places) {
    if (flood.costOf(place) < STRIDE_SECONDS) continue;
    const stride = strideOf.get(flood.parentOf(place)) ?? place;
    strideOf.set(place, stride);
    roomBeyond.set(stride, (roomBeyond.get(stride) ?? 0) + cellsOf(graph, place));
  }
  return { strideOf, roomBeyond };
}
