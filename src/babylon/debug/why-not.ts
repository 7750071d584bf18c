import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import { along, clone, distance, type Vec3, vec3 } from '../../core/vec3.ts';
import { checkPoint, toVector3 } from '../navigation/arguments.ts';
import { NavigationDoor } from '../navigation/features/navigation-door.ts';
import type { Navigation } from '../navigation/navigation.ts';
import type { Path, PathOptions } from '../navigation/path.ts';
import { travellerOf } from '../navigation/route-wishes.ts';
import { findBarrier } from './barrier.ts';
import { type Closure, findClosure } from './closure.ts';
import { type BodyLimit, CrossingGauge, type Shortfall } from './crossing.ts';

/** `blocked` is a wall or a ceiling that no limit of the body explains. Later versions may add reasons. */
export type RefusalReason =
  BodyLimit | 'off-ground' | 'blocked' | 'shut-door' | 'forbidden-area' | 'disabled-link' | 'too-much-damage';

/** Why no route joins two points. Figures are in metres, but in degrees for `too-steep`. */
export interface Refusal {
  readonly reason: RefusalReason;
  /** How much the limit is missed by. For `off-ground`, the distance to the nearest ground. 0 if there is no figure. */
  readonly by: number;
  /** What the level has there: the ledge's height, the gap's or the opening's width. */
  readonly measured: number;
  /** The most that the body manages, or the least that it needs. */
  readonly limit: number;
  /** One sentence, such as "Too high by 0.3 m: the ledge is 4 m up, and the body gets up 3.7 m." */
  readonly message: string;
  /** Where the limit was measured. */
  readonly at: Vector3;
  /** The last standing point before it, and the first beyond. */
  readonly from: Vector3;
  readonly to: Vector3;
  /** The route that an agent would take, which ends as near to the target as it can. */
  readonly path: Path;
}

export type WhyNotOptions = Omit<PathOptions, 'budget' | 'signal'>;

const UP = vec3(0, 1, 0);
/** A point means the floor from this far above it to this far below it. */
const FLOOR_ABOVE = 0.3;
const FLOOR_BELOW = 2;

const SENTENCES: Record<BodyLimit, (by: string, measured: string, limit: string) => string> = {
  'too-high': (by, measured, limit) => `Too high by ${by}: the ledge is ${measured} up, and the body gets up ${limit}.`,
  'too-far': (by, measured, limit) => `Too far by ${by}: the gap is ${measured} wide, and the body clears ${limit}.`,
  'too-long-a-drop': (by, measured, limit) => `Too long a drop by ${by}: it is ${measured}, and the most is ${limit}.`,
  'too-steep': (by, measured, limit) => `Too steep by ${by}: the slope is ${measured}, and the most is ${limit}.`,
  'too-narrow': (by, measured, limit) => `Too narrow by ${by}: there is ${measured}, and the body needs ${limit}.`,
  'too-low': (by, measured, limit) => `Too low by ${by}: the headroom is ${measured}, and the body needs ${limit}.`,
  'too-long-a-slide': (by, measured, limit) =>
    `Too low to stand, and too long a slide by ${by}: the cover is ${measured} long, and the most is ${limit}.`,
};

/**
 * Says which limit keeps a body from getting from one point to another, where, and by how much; null if it can get
 * there. Of all the ways, it takes the one that comes nearest to working, and names the first barrier on it.
 */
export async function whyNot(
  navigation: Navigation,
  from: Vec3,
  to: Vec3,
  options: WhyNotOptions = {},
): Promise<Refusal | null> {
  const ends = [clone(checkPoint('from', from)), clone(checkPoint('to', to))] as const;
  return refusalOf(navigation, await navigation.findPath(...ends, options), ...ends, options);
}

/** @internal The same, for a path that has been asked for already. */
export function refusalOf(
  navigation: Navigation,
  path: Path,
  from: Vec3,
  to: Vec3,
  options: WhyNotOptions,
): Refusal | null {
  if (path.status === 'found') return null;
  const navigator = navigation.navigatorOf(options.type);
  const { graph, islands, profile } = navigator;
  const traveller = travellerOf(options);
  // The islands know nothing of doors, and the gauge must agree with them.
  const gauge = new CrossingGauge(navigation.level.fixedProbe, profile);
  const [start, goal] = [navigator.locate(from, traveller), navigator.locate(to, traveller)];
  if (!start) return { ...whyOffGround(navigator, gauge, from, 'start'), path };
  if (!goal) return { ...whyOffGround(navigator, gauge, to, 'target'), path };
  if (!islands.canReach(start.place, goal.place)) {
    const barrier = findBarrier(graph, islands, gauge, start.place, goal.place);
    return { ...describe(barrier), from: toVector3(barrier.from), to: toVector3(barrier.to), path };
  }
  // The level may have changed while the search ran.
  if (navigator.canReach(from, to, traveller)) return null;
  const closure = findClosure(navigator, start.place, goal.place, traveller);
  const [near, far] = closure ? [closure.from, closure.to] : [path.points.at(-1) ?? from, to];
  const figures = { by: 0, measured: 0, limit: 0, at: toVector3(near), from: toVector3(near), to: toVector3(far) };
  return { ...describeClosure(navigation, closure), ...figures, path };
}

function describeClosure(navigation: Navigation, closure: Closure | undefined): Pick<Refusal, 'reason' | 'message'> {
  if (!closure) return { reason: 'too-much-damage', message: 'Every way does more damage than the budget allows.' };
  const { area, door } = closure;
  for (const feature of navigation.features) {
    if (feature instanceof NavigationDoor && feature.core === door) {
      return { reason: 'shut-door', message: `The door "${feature.node.name}" is shut.` };
    }
  }
  if (area) return { reason: 'forbidden-area', message: `The area "${area.name}" is forbidden.` };
  return { reason: 'disabled-link', message: 'The link that leads there is disabled.' };
}

function whyOffGround(navigator: Navigator, gauge: CrossingGauge, point: Vec3, end: string): Omit<Refusal, 'path'> {
  const { probe } = navigator;
  const ground = navigator.closestPoint(point) ?? point;
  const ends = { from: toVector3(ground), to: toVector3(point) };
  const floor = probe.ray(along(point, UP, FLOOR_ABOVE), along(point, UP, -FLOOR_BELOW));
  const spot = floor && { point: clone(floor.point), normal: clone(floor.normal) };
  const isBuried = probe.isInsideSolid(along(point, UP, FLOOR_ABOVE));
  const shortfall = spot && !isBuried && gauge.measureSpot(spot.point, spot.normal);
  if (shortfall) return { ...describe(shortfall), ...ends };
  const by = distance(point, ground);
  const message = `The ${end} is ${isBuried ? 'inside a solid' : 'off the ground'}, ${metres(by)} from where a body can stand.`;
  return { reason: 'off-ground', by, measured: by, limit: 0, message, at: toVector3(point), ...ends };
}

function describe({ reason, measured, limit, at }: Shortfall): Omit<Refusal, 'from' | 'to' | 'path'> {
  const by = Math.abs(measured - limit);
  const unit = reason === 'too-steep' ? degrees : metres;
  const message =
    reason === 'blocked'
      ? 'Blocked: a wall or a ceiling is in the way, or there is no room for the move.'
      : SENTENCES[reason](unit(by), unit(measured), unit(limit));
  return { reason, by, measured, limit, message, at: toVector3(at) };
}

function metres(value: number): string {
  return `${Number(value.toFixed(2))} m`;
}

function degrees(value: number): string {
  return `${Number(value.toFixed(1))}°`;
}
