import { NONE } from '../../graph/graph-fields.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { proofShapes } from '../../motor/body-shapes.ts';
import type { Profile } from '../../motor/profile.ts';
import { stepOf } from '../../search/routes/place-space.ts';
import { grown, overlapOf, resurvey, type Survey } from '../../search/waypoints/survey/survey.ts';
import type { Task } from '../../task.ts';
import { type Bounds, union, type Vec3, vec3 } from '../../vec3.ts';
import type { Probe } from '../../world/probe.ts';
import type { Navigator } from '../navigator/navigator.ts';
import { CrossingFinder } from './waypoint-crossings.ts';
import { type GivenHop, WaypointNetwork } from './waypoint-network.ts';

/** How far a body strays from its line as it rounds a waypoint. */
const MARGIN = 0.3;
/** A survey waits for this many ticks without a change, so that steady editing wastes no work. */
const QUIET_TICKS = 6;
/** Each is a beam, or a few samples of the ground: about a millisecond in all. */
const STEPS_PER_TICK = 12;

/** The box around all the ground that a body can stand on; undefined if there is none. */
export function groundBounds(graph: PlaceGraph, { radius, stepHeight }: Profile): Bounds | undefined {
  const { x, y, z, column } = graph.places;
  const [min, max] = [vec3(Infinity, Infinity, Infinity), vec3(-Infinity, -Infinity, -Infinity)];
  const widen = (axis: keyof Vec3, values: Float64Array): void => {
    let [least, most] = [Infinity, -Infinity];
    for (let place = 0; place < graph.placeCount; place++) {
      if (column[place] === NONE) continue;
      least = Math.min(least, values[place]);
      most = Math.max(most, values[place]);
    }
    [min[axis], max[axis]] = [least, most];
  };
  widen('x', x);
  widen('y', y);
  widen('z', z);
  return min.x <= max.x ? grown({ min, max }, radius, stepHeight) : undefined;
}

/** Keeps one agent type's waypoint network in step with the world. While it is behind, the navigator has none. */
export class WaypointKeeper {
  private readonly changes: Bounds[] = [];
  private work: Task<void> | undefined;
  private quietTicks = 0;
  /** The ends of given links, by their coordinates. One that stays where it is keeps its runs. */
  private ends = new Map<string, Vec3>();

  constructor(
    private readonly navigator: Navigator,
    private readonly fixedProbe: Probe,
    private survey: Survey,
  ) {
    this.publish([]);
  }

  /** Call after the ground, an area, a door or a given link has come, gone or moved within `region`. */
  noticeChange(region: Bounds): void {
    const { changes, navigator } = this;
    const touched = changes.findIndex((other) => overlapOf(other, region));
    if (touched < 0) changes.push(grown(region, 0, 0));
    else changes[touched] = union(changes[touched], region);
    this.quietTicks = 0;
    navigator.waypoints?.dispose();
    navigator.waypoints = undefined;
  }

  tick(): void {
    this.navigator.waypoints?.updatePrices();
    if (++this.quietTicks > QUIET_TICKS) this.workFor(STEPS_PER_TICK);
  }

  settle(): void {
    this.workFor(Infinity);
    this.navigator.waypoints?.updatePrices();
  }

  private workFor(steps: number): void {
    for (let step = 0; step < steps && !this.navigator.waypoints; step++) {
      this.work ??= this.catchUp();
      if (this.work.next().done) this.work = undefined;
    }
  }

  private *catchUp(): Task<void> {
    const { graph, profile, features } = this.navigator;
    const { kindAlong } = new CrossingFinder(features, profile, proofShapes(profile).standing, MARGIN);
    let hops: Array<Omit<GivenHop, 'from' | 'to'>> = [];
    for (let changed = this.changes.shift(); changed; changed = this.changes.shift()) {
      hops = this.givenSteps();
      const points = hops.flatMap(({ step }) => [step.from, step.to]);
      this.ends = new Map(points.map((point) => [keyOf(point), this.ends.get(keyOf(point)) ?? point]));
      const options = { probe: this.fixedProbe, profile, kindAlong, bounds: groundBounds(graph, profile) };
      this.survey = yield* resurvey(this.survey, options, changed, [...this.ends.values()]);
    }
    const firstEnd = this.survey.index.points.length - this.ends.size;
    const numberOf = (point: Vec3): number => firstEnd + [...this.ends.keys()].indexOf(keyOf(point));
    this.publish(hops.map((hop) => ({ ...hop, from: numberOf(hop.step.from), to: numberOf(hop.step.to) })));
  }

  private givenSteps(): Array<Omit<GivenHop, 'from' | 'to'>> {
    const { graph, zoning, features } = this.navigator;
    const links = features.links.flatMap((given) => zoning.stampOf(given)?.links ?? []);
    return links.map((link) => ({ step: stepOf(graph, link), zone: zoning.atLink(link) }));
  }

  private publish(givenHops: readonly GivenHop[]): void {
    const { navigator, fixedProbe: probe } = this;
    const { profile, features, service } = navigator;
    navigator.waypoints = new WaypointNetwork(this.survey, {
      probe,
      profile,
      features,
      service,
      givenHops,
      margin: MARGIN,
    });
  }
}

function keyOf({ x, y, z }: Vec3): string {
  return `${x} ${y} ${z}`;
}
