import { NONE, Place } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { RUN, type Step } from '../../moves/move.ts';
import type { Downhill } from '../../search/routes/downhill.ts';
import { linkOf, stepOf } from '../../search/routes/place-space.ts';
import { OPEN_TURN, runsThrough, TIGHTEST_TURN } from '../../search/routes/smooth.ts';
import { wayOut } from '../../search/routes/way-out.ts';
import { clone, copy, distance, distanceAcross, type Vec3, vec3 } from '../../vec3.ts';
import type { Journey, Plan, Planner } from '../journey.ts';
import type { Crowd, Flood } from './crowd.ts';
import { aimAcrossPlain, aimInTheOpen, isPlainTo } from './look-ahead.ts';

type Mutable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

/** How close it must come to its own place's standing point, when it has to go by that. */
const AT_STANDING_POINT = 0.1;
/** On ground that is newer than the field it keeps its last stretch this long, for the next flood to come. */
const PATIENCE_SECONDS = 0.5;
/** A wide place takes over a second to cross, and the target may move within one. So it aims anew this often. */
const PLAIN_SECONDS = 0.25;
/** One that is cut off knows how far it still has to go from this many cells before its end. */
const GATHERING_CELLS = 12;

const aimPoint = vec3();

/** Plans the next few cells downhill in a crowd's field, each time that the agent enters a new cell. */
export class FieldPlanner implements Planner {
  private place = NONE;
  /** Of the place's tile. It tells whether the place's number outlasts a change of the world. */
  private generation = NONE;
  private flood: Flood | undefined;
  private version = NONE;
  private plannedAt = 0;
  /** The place from which the way goes on after the stretch, or NONE. */
  private end = NONE;
  private isOnPlain = false;
  private readonly standingPoint = vec3();
  /** It has run against something, so it returns to its standing point, from where each run is proven. */
  private isRegaining = false;
  // Nearly every stretch is one run, and a crowd plans thousands a second, so they all use these.
  private readonly run: Mutable<Step> = { move: RUN, from: vec3(), to: vec3(), via: [], cost: 0, turn: 0 };
  private readonly oneRun: Step[] = [this.run];
  private readonly rest = { seconds: 0, metres: 0 };
  private readonly plan: Mutable<Plan> = {
    status: 'found',
    steps: this.oneRun,
    rest: undefined,
    target: 0,
    goal: vec3(),
    version: NONE,
  };

  constructor(readonly crowd: Crowd) {}

  get hasNews(): boolean {
    return this.flood !== this.crowd.flood;
  }

  update(journey: Journey): void {
    const { flood, navigator, downhill } = this.crowd;
    if (!flood || !downhill) return;
    const { graph, version } = navigator;
    const { position } = journey.body;
    const place = this.placeOf(journey, downhill);
    if (place === NONE) return;
    const hasRegained = this.isRegaining && distanceAcross(position, this.standingPoint) <= AT_STANDING_POINT;
    const isCurrent = flood === this.flood && this.version === version && !hasRegained && !journey.isStale;
    const age = journey.seconds - this.plannedAt;
    const isAsPlanned = this.isOnPlain
      ? age < PLAIN_SECONDS && graph.places.flags[place] & Place.Level
      : place === this.place;
    if (isCurrent && isAsPlanned) return;
    this.isRegaining &&= !hasRegained;
    this.place = place;
    this.generation = graph.tiles.generationOf(graph.places.column[place]);
    this.version = version;
    graph.pointNear(place, position, this.standingPoint);
    // The field's figure for such a place is another's, or there is none.
    const isNewer = this.generation > flood.generation;
    journey.isStale = place >= flood.costs.length || (isNewer && journey.plan !== undefined && age < PATIENCE_SECONDS);
    if (journey.isStale) return;
    this.flood = flood;
    // Under a steady rain of edits no flood is ever new enough, and it must not wait anew at each cell.
    if (!isNewer) this.plannedAt = journey.seconds;
    this.planStretch(journey, flood, downhill);
    journey.follow(this.plan);
  }

  stepsAhead(journey: Journey): Step[] {
    const { place } = this;
    const { flood, downhill } = this.crowd;
    if (!downhill || !flood || place === NONE || this.version !== journey.navigator.version) return [];
    const straight = this.isOnPlain ? [runBetween(clone(this.run.from), clone(this.run.to))] : [];
    if (this.isOnPlain && this.end === NONE) return straight;
    const steps = [...straight, ...downhill.stepsFrom(this.isOnPlain ? this.end : place)];
    const end = steps[steps.length - 1].to;
    return flood.costs[place] < flood.cutOff ? [...steps, runBetween(end, flood.goal)] : steps;
  }

  noticeMoveStart(): void {
    this.place = NONE;
    this.isOnPlain = false;
  }

  noticeStall(): void {
    this.isRegaining = true;
  }

  reset(): void {
    this.noticeMoveStart();
    this.isRegaining = false;
  }

  private placeOf(journey: Journey, downhill: Downhill): number {
    const { navigator, body } = journey;
    const { graph, profile } = navigator;
    const { cellSize } = graph.layout;
    const known = this.version === navigator.version || this.isPlaceKept(graph) ? this.place : NONE;
    const place = graph.placeAt(body.position, profile.stepHeight + cellSize / 2);
    if (place !== NONE && place === known) return place;
    // A column can have its standing point on the far side of a thin wall, or in a shut door.
    const isOwn = place !== NONE && ((graph.places.flags[place] & Place.Open) !== 0 || isBeside(graph, known, place));
    if (isOwn && !downhill.isBarred(place)) return place;
    const isStillByIt = known !== NONE && distance(body.position, this.standingPoint) < cellSize * Math.SQRT2;
    if (isStillByIt && (this.version === navigator.version || !downhill.isBarred(known))) return known;
    const mustWait = known === NONE && this.place !== NONE && !journey.mayReplan;
    return mustWait ? NONE : (journey.startAt(body.position)?.place ?? NONE);
  }

  private isPlaceKept({ places, tiles }: PlaceGraph): boolean {
    const column = this.place === NONE ? NONE : places.column[this.place];
    return column !== NONE && tiles.generationOf(column) === this.generation;
  }

  private planStretch(journey: Journey, flood: Flood, downhill: Downhill): void {
    const { runSpeed, acceleration } = journey.navigator.profile;
    const { plan, rest, run, place } = this;
    const { costs, cutOff } = flood;
    this.isOnPlain = false;
    plan.steps = this.nextStretch(journey, flood, downhill);
    plan.status = costs[place] < cutOff ? 'found' : 'unreachable';
    plan.goal = flood.goal;
    plan.version = flood.version;
    const { end } = this;
    plan.rest = end === NONE ? undefined : rest;
    run.cost = this.isOnPlain ? distanceAcross(run.from, run.to) / runSpeed : 0;
    if (end === NONE) return;
    // A whole cell has one figure, so that two in a queue do not swap turns with every shuffle.
    const from = this.isOnPlain ? end : place;
    const seconds = costs[from] - (plan.steps[0].move === RUN ? 0 : plan.steps[0].cost);
    rest.seconds = plan.status === 'found' ? seconds : seconds - costAtEnd(downhill, costs, from);
    rest.metres = downhill.metresFrom(end, runSpeed ** 2 / acceleration);
  }

  /** Sets `end` too. */
  private nextStretch(journey: Journey, flood: Flood, downhill: Downhill): Step[] {
    const { navigator, setbacks, seconds } = journey;
    const { graph, zoning } = navigator;
    const { place } = this;
    if (downhill.isBarred(place)) {
      const exit = wayOut(graph, zoning.map, place, this.crowd.prices, zoning.solidPrices());
      this.end = exit.length > 1 ? exit[exit.length - 1] : NONE;
      return runsThrough(graph, exit);
    }
    if (this.isRegaining) return this.runTo(journey, this.standingPoint, place, TIGHTEST_TURN);
    const next = downhill.runFrom(place);
    const link =
      graph.places.firstLink[place] === NONE
        ? NONE
        : downhill.linkFrom(place, next !== NONE, linksOf(graph, setbacks.failedMoves(seconds)));
    if (link !== NONE) {
      this.end = graph.links.to[link];
      return [stepOf(graph, link)];
    }
    const turn = graph.places.flags[place] & Place.Open ? OPEN_TURN : TIGHTEST_TURN;
    const aim = next === NONE ? place : aimInTheOpen(navigator, downhill, place, next);
    if (graph.isWide(place) || graph.isWide(aim)) return this.crossPlain(journey, flood, downhill, aim);
    if (next !== NONE) return this.runTo(journey, graph.pointOf(aim, aimPoint), aim, turn);
    const isAtGoal = place === flood.goalPlace && this.generation <= flood.generation;
    return this.runTo(journey, isAtGoal ? flood.goal : this.standingPoint, NONE, turn);
  }

  private crossPlain(journey: Journey, flood: Flood, downhill: Downhill, nearAim: number): Step[] {
    const { graph } = journey.navigator;
    const goal = journey.target?.location?.point;
    this.isOnPlain = true;
    if (goal && isPlainTo(journey, goal)) return this.runTo(journey, goal, NONE, OPEN_TURN);
    const aim = aimAcrossPlain(journey, downhill, nearAim);
    if (aim === this.place) return this.runTo(journey, graph.pointNear(aim, flood.goal, aimPoint), NONE, OPEN_TURN);
    return this.runTo(journey, graph.pointOf(aim, aimPoint), aim, OPEN_TURN);
  }

  private runTo({ body }: Journey, to: Vec3, end: number, turn: number): Step[] {
    copy(this.run.from, body.position);
    copy(this.run.to, to);
    this.run.turn = turn;
    this.end = end;
    return this.oneRun;
  }
}

function runBetween(from: Vec3, to: Vec3): Step {
  return { move: RUN, from, to, via: [], cost: 0, turn: 0 };
}

function linksOf(graph: PlaceGraph, steps: readonly Step[]): number[] {
  return steps.map((step) => linkOf(graph, step));
}

/** The field's figure where the way from a place ends, if that is near; otherwise 0. */
function costAtEnd(downhill: Downhill, costs: Float32Array, start: number): number {
  for (let cells = 0, place = start; cells < GATHERING_CELLS; cells++) {
    const next = downhill.runFrom(place);
    if (next === NONE) return downhill.linkFrom(place, false) === NONE ? costs[place] : 0;
    place = next;
  }
  return 0;
}

function isBeside(graph: PlaceGraph, place: number, other: number): boolean {
  for (let direction = 0; place !== NONE && direction < DIRECTIONS; direction++) {
    if (graph.neighbour(place, direction) === other) return true;
  }
  return false;
}
