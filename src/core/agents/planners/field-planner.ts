import { NONE, Place } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { RUN, type Step } from '../../moves/move.ts';
import { Downhill } from '../../search/routes/downhill.ts';
import { linkOf, stepOf } from '../../search/routes/place-space.ts';
import { OPEN_TURN, runsThrough, TIGHTEST_TURN } from '../../search/routes/smooth.ts';
import { wayOut } from '../../search/routes/way-out.ts';
import { clone, distance, distanceAcross, type Vec3, vec3 } from '../../vec3.ts';
import type { Journey, Planner } from '../journey.ts';
import type { Crowd, Flood } from './crowd.ts';

/** How many open cells downhill the agent aims. */
const LOOK_AHEAD_CELLS = 4;
/** How close it must come to its own place's standing point, when it has to go by that. */
const AT_STANDING_POINT = 0.1;

/** Plans the next few cells downhill in a crowd's field, each time that the agent enters a new cell. */
export class FieldPlanner implements Planner {
  private place = NONE;
  private flood: Flood | undefined;
  private version = NONE;
  private downhill: Downhill | undefined;
  private readonly standingPoint = vec3();
  /** It has run against something, so it returns to its standing point, from where each run is proven. */
  private isRegaining = false;

  constructor(readonly crowd: Crowd) {}

  update(journey: Journey): void {
    const { flood, navigator } = this.crowd;
    if (!flood) return;
    const { position } = journey.body;
    const place = this.placeOf(journey);
    const hasRegained = this.isRegaining && distanceAcross(position, this.standingPoint) <= AT_STANDING_POINT;
    const isCurrent = flood === this.flood && this.version === navigator.version;
    if (place === NONE || (place === this.place && isCurrent && !hasRegained && !journey.isStale)) return;
    if (!isCurrent) this.downhill = new Downhill(navigator.graph, navigator.zoning.map, flood.costs, this.crowd.prices);
    this.isRegaining &&= !hasRegained;
    this.place = place;
    this.flood = flood;
    this.version = navigator.version;
    journey.isStale = false;
    navigator.graph.pointOf(place, this.standingPoint);
    if (this.downhill) this.plan(journey, flood, this.downhill);
  }

  stepsAhead(journey: Journey): Step[] {
    const { downhill, place, flood } = this;
    if (!downhill || !flood || place === NONE || this.version !== journey.navigator.version) return [];
    const steps = downhill.stepsFrom(place);
    const end = steps[steps.length - 1].to;
    return flood.costs[place] < flood.cutOff ? [...steps, run(end, flood.goal, 0)] : steps;
  }

  noticeMoveStart(): void {
    this.place = NONE;
  }

  noticeStall(): void {
    this.isRegaining = true;
  }

  reset(): void {
    this.place = NONE;
    this.isRegaining = false;
  }

  private placeOf(journey: Journey): number {
    const { navigator, body } = journey;
    const { graph, profile } = navigator;
    const { cellSize } = graph.layout;
    const known = this.version === navigator.version ? this.place : NONE;
    const place = graph.placeAt(body.position, profile.stepHeight + cellSize / 2);
    // A column can have its standing point on the far side of a thin wall, or in a shut door.
    if (place !== NONE && (place === known || (isBeside(graph, known, place) && !this.downhill?.isBarred(place)))) {
      return place;
    }
    const isStillByIt = known !== NONE && distance(body.position, this.standingPoint) < cellSize * Math.SQRT2;
    return isStillByIt ? known : (journey.startAt(body.position)?.place ?? NONE);
  }

  private plan(journey: Journey, flood: Flood, downhill: Downhill): void {
    const { runSpeed, acceleration } = journey.navigator.profile;
    const { costs, cutOff, goal, version } = flood;
    const { steps, end } = this.nextStretch(journey, flood, downhill);
    // The whole cell has one figure, so that two in a queue do not swap turns with every shuffle.
    const seconds = costs[this.place] - (steps[0].move === RUN ? 0 : steps[0].cost);
    const rest =
      end === undefined ? undefined : { seconds, metres: downhill.metresFrom(end, runSpeed ** 2 / acceleration) };
    journey.follow({
      status: costs[this.place] < cutOff ? 'found' : 'unreachable',
      steps,
      rest,
      target: 0,
      goal,
      version,
    });
  }

  /** `end` is the place from which the way goes on after these steps, if it does. */
  private nextStretch(journey: Journey, flood: Flood, downhill: Downhill): { steps: Step[]; end?: number } {
    const { navigator, body, setbacks, seconds } = journey;
    const { graph, zoning } = navigator;
    const { place } = this;
    const here = clone(body.position);
    const turn = graph.places.flags[place] & Place.Open ? OPEN_TURN : TIGHTEST_TURN;
    if (downhill.isBarred(place)) {
      const exit = wayOut(graph, zoning.map, place, this.crowd.prices, zoning.solidPrices());
      return { steps: runsThrough(graph, exit), end: exit.length > 1 ? exit.at(-1) : undefined };
    }
    if (this.isRegaining) return { steps: [run(here, this.standingPoint, TIGHTEST_TURN)], end: place };
    const next = downhill.runFrom(place);
    const avoided = setbacks.failedMoves(seconds).map((step) => linkOf(graph, step));
    const link = downhill.linkFrom(place, next !== NONE, avoided);
    if (link !== NONE) return { steps: [stepOf(graph, link)], end: graph.links.to[link] };
    if (next === NONE) {
      const isAtGoal = place === flood.goalPlace && flood.version === navigator.version;
      return { steps: [run(here, isAtGoal ? flood.goal : this.standingPoint, turn)] };
    }
    const aim = farthestInTheOpen(graph, downhill, place, next);
    return { steps: [run(here, graph.pointOf(aim), turn)], end: aim };
  }
}

function run(from: Vec3, to: Vec3, turn: number): Step {
  return { move: RUN, from, to, via: [], cost: 0, turn };
}

function farthestInTheOpen({ places }: PlaceGraph, downhill: Downhill, place: number, next: number): number {
  const isOpen = (at: number): boolean => (places.flags[at] & Place.Open) !== 0 && downhill.isPlainAround(at);
  let aim = next;
  for (let cells = 1; cells < LOOK_AHEAD_CELLS && isOpen(place) && isOpen(aim); cells++) {
    const farther = downhill.runFrom(aim);
    if (farther === NONE || !isOpen(farther)) break;
    aim = farther;
  }
  return aim;
}

function isBeside(graph: PlaceGraph, place: number, other: number): boolean {
  for (let direction = 0; place !== NONE && direction < DIRECTIONS; direction++) {
    if (graph.neighbour(place, direction) === other) return true;
  }
  return false;
}
