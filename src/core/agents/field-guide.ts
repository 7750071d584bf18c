import { NONE, Place } from '../graph/graph-fields.ts';
import { DIRECTIONS } from '../graph/layout.ts';
import type { PlaceGraph } from '../graph/place-graph.ts';
import type { Step } from '../moves/move.ts';
import { CUT_OFF_COST } from '../search/routes/chase-field.ts';
import { linkOf, stepOf } from '../search/routes/place-space.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { copy, distance, distanceAcross, type Vec3, vec3 } from '../vec3.ts';
import type { Agent } from './agent.ts';
import type { Crowd } from './crowd.ts';
import type { Guide, Steering } from './guide.ts';
import { StallWatch } from './stall-watch.ts';
import { nearestLocation } from './target-tracker.ts';

/** How many open cells downhill the agent aims. */
const LOOK_AHEAD_CELLS = 4;
/**
 * A move from where it stands is taken if it costs this little more than the best. This spreads a crowd along a ledge.
 */
const SECONDS_WORTH_NOT_QUEUEING = 0.25;
const DIRECT_DISTANCE = 2.5;
const DIRECT_CHECK_TICKS = 6;
const AVOID_TICKS = 8 * TICKS_PER_SECOND;
/** How close it must come to its own place's standing point, when it has to go by that. */
const AT_STANDING_POINT = 0.1;

/** Guides one of a crowd downhill in the crowd's field. It thinks only when it enters a new cell. */
export class FieldGuide implements Guide {
  private place = NONE;
  private field: Float32Array | undefined;
  private version = NONE;
  private readonly aim = vec3();
  private readonly standingPoint = vec3();
  private move: Step | undefined;
  private isAtBottom = false;
  /** It has run against something, so it returns to its standing point, from where each run is proven. */
  private isRegaining = false;
  private isDirect = false;
  private ticks = 0;
  private avoidedLink = NONE;
  private avoidedUntil = 0;
  private readonly stallWatch = new StallWatch();

  constructor(readonly crowd: Crowd) {}

  steer(agent: Agent, _target: Vec3, steering: Steering): void {
    const { field, goal, navigator } = this.crowd;
    const { position } = agent.body;
    steering.secondsLeft = Infinity;
    if (!field || !goal) return;
    this.ticks++;
    this.updatePlace(position, field);
    if (this.place === NONE) return;
    if (this.stallWatch.hasStalled(agent)) this.isRegaining = true;
    if (this.isRegaining) this.isRegaining = distanceAcross(position, this.standingPoint) > AT_STANDING_POINT;

    const isNear = distance(position, goal.point) < DIRECT_DISTANCE;
    if (!isNear || this.ticks % DIRECT_CHECK_TICKS === 0)
      this.isDirect = isNear && navigator.runProof.canRun(position, goal.point);
    steering.isCutOff = field[this.place] >= CUT_OFF_COST || this.crowd.isTargetOffGrid;
    steering.secondsLeft = field[this.place];
    steering.isTight = (navigator.graph.places.flags[this.place] & Place.Open) === 0;
    if (this.isDirect) {
      steering.mode = 'stop-at';
      steering.secondsLeft = distanceAcross(position, goal.point) / navigator.profile.runSpeed;
      copy(steering.aim, goal.point);
    } else if (this.isRegaining) {
      steering.mode = 'run';
      copy(steering.aim, this.standingPoint);
    } else {
      steering.mode = this.isAtBottom ? 'stop-at' : 'run';
      steering.move = this.move;
      copy(steering.aim, this.aim);
    }
  }

  noticeMoveEnd(step: Step, hasSucceeded: boolean): void {
    this.place = NONE;
    if (hasSucceeded) return;
    this.avoidedLink = linkOf(this.crowd.navigator.graph, step);
    this.avoidedUntil = this.ticks + AVOID_TICKS;
  }

  reset(): void {
    this.place = NONE;
    this.isDirect = false;
    this.isRegaining = false;
  }

  private updatePlace(position: Vec3, field: Float32Array): void {
    const { navigator } = this.crowd;
    const { graph } = navigator;
    const known = this.version === navigator.version ? this.place : NONE;
    let place = graph.placeAt(position, navigator.profile.stepHeight + graph.layout.cellSize / 2);
    // A column can have its standing point on the far side of a thin wall.
    if (place === NONE || (place !== known && !isBeside(graph, known, place))) {
      const isStillByIt = known !== NONE && distance(position, this.standingPoint) < graph.layout.cellSize * Math.SQRT2;
      place = isStillByIt
        ? known
        : ((navigator.locate(position) ?? nearestLocation(navigator, position))?.place ?? NONE);
    }
    if (place === known && field === this.field) return;
    this.place = place;
    this.field = field;
    this.version = navigator.version;
    if (place !== NONE) this.chooseWay(graph, field);
  }

  private chooseWay(graph: PlaceGraph, field: Float32Array): void {
    const { place } = this;
    graph.pointOf(place, this.standingPoint);
    let next = downhillFrom(graph, field, place);
    const link = this.bestLink(graph, field, next === NONE ? Infinity : field[place] + SECONDS_WORTH_NOT_QUEUEING);
    this.move = link === NONE ? undefined : stepOf(graph, link);
    this.isAtBottom = next === NONE;
    const { flags } = graph.places;
    for (let cells = 1; next !== NONE && cells < LOOK_AHEAD_CELLS && flags[place] & flags[next] & Place.Open; cells++) {
      const farther = downhillFrom(graph, field, next);
      if (farther === NONE || (flags[farther] & Place.Open) === 0) break;
      next = farther;
    }
    graph.pointOf(next === NONE ? place : next, this.aim);
  }

  private bestLink({ places, links }: PlaceGraph, field: Float32Array, costToBeat: number): number {
    let best = NONE;
    let least = costToBeat;
    for (let link = places.firstLink[this.place]; link !== NONE; link = links.next[link]) {
      const cost = links.cost[link] + field[links.to[link]];
      const isAvoided = link === this.avoidedLink && this.ticks < this.avoidedUntil;
      if (!(cost < least && field[links.to[link]] < field[this.place]) || (isAvoided && costToBeat < Infinity))
        continue;
      best = link;
      least = cost;
    }
    return best;
  }
}

function isBeside(graph: PlaceGraph, place: number, other: number): boolean {
  for (let direction = 0; place !== NONE && direction < DIRECTIONS; direction++) {
    if (graph.neighbour(place, direction) === other) return true;
  }
  return false;
}

/** The neighbour on the best way on, or NONE if none is lower in the field. */
export function downhillFrom({ places }: PlaceGraph, field: Float32Array, place: number): number {
  let best = NONE;
  let least = Infinity;
  for (let at = place * DIRECTIONS; at < (place + 1) * DIRECTIONS; at++) {
    const neighbour = places.neighbours[at];
    if (neighbour === NONE || !(field[neighbour] < field[place]) || places.runCosts[at] + field[neighbour] >= least)
      continue;
    best = neighbour;
    least = places.runCosts[at] + field[neighbour];
  }
  return best;
}
