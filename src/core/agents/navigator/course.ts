import { RUN, type Step } from '../../moves/move.ts';
import type { Route, RouteOptions, RouteStatus } from '../../search/routes/route.ts';
import { distance, type Vec3 } from '../../vec3.ts';
import type { PendingRequest } from '../../worker/nav-service.ts';
import { ANYONE, type Traveller } from './features.ts';
import type { Navigator } from './navigator.ts';

/** A route as people ask for it: between the very points, where a search runs between standing places. */
export interface Course {
  status: RouteStatus;
  steps: Step[];
  /** The line that the feet follow. */
  points: Vec3[];
  length: number;
  seconds: number;
}

export interface CourseQuery {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly traveller?: Traveller;
  readonly options?: RouteOptions;
}

const SAME_POINT = 1e-3;

/** Calls back once, at once if an end is off the grid or waypoints know the way, and otherwise from the worker. */
export function findCourse(
  navigator: Navigator,
  { from, to, traveller = ANYONE, options }: CourseQuery,
  onCourse: (course: Course) => void,
  onDropped?: () => void,
): PendingRequest | undefined {
  const [start, goal] = [navigator.locate(from, traveller), navigator.locate(to, traveller)];
  if (!start || !goal) return void onCourse(courseOf(navigator, 'off-grid', []));
  const known = navigator.waypoints?.findSteps(start.point, [goal.point], traveller);
  if (known) return void onCourse(courseOf(navigator, 'found', known.steps, start.point));
  const request = navigator.requestFor(start.place, [goal.place], traveller, options);
  request.startPoint = start.point;
  request.goalPoints = [goal.point];
  const onRoute = (route: Route): void => onCourse(courseAlong(navigator, route, start.point, goal.point, traveller));
  return navigator.service.call('routes', 'route', request, onRoute, onDropped);
}

export function courseAlong(navigator: Navigator, route: Route, start: Vec3, goal: Vec3, traveller = ANYONE): Course {
  const isSame = (a: Vec3, b: Vec3): boolean => distance(a, b) <= SAME_POINT;
  const isProven = (from: Vec3, to: Vec3): boolean =>
    route.steps.some((step) => step.move === RUN && isSame(step.from, from) && isSame(step.to, to));
  const holds = (from: Vec3, to: Vec3): boolean => isProven(from, to) || navigator.canCut(from, to, traveller);
  const steps = joinedToEnds(route, start, goal, holds);
  return courseOf(navigator, route.status, steps, start);
}

export function courseOf(navigator: Navigator, status: RouteStatus, allSteps: Step[], start?: Vec3): Course {
  const steps = allSteps.filter(({ move, from, to }) => move !== RUN || distance(from, to) > SAME_POINT);
  const line = [...(start ? [start] : []), ...steps.flatMap((step) => navigator.traceOf(step))];
  const points = line.filter((point, at) => at === 0 || distance(point, line[at - 1]) > SAME_POINT);
  const length = points.reduce((sum, point, at) => sum + distance(point, points[at - 1] ?? point), 0);
  const secondsOf = ({ move, from, to, cost }: Step): number =>
    move === RUN ? distance(from, to) / navigator.profile.runSpeed : cost;
  return { status, steps, points, length, seconds: steps.reduce((sum, step) => sum + secondsOf(step), 0) };
}

/** A route's steps, from the very start to the very goal. Where `holds` allows, they skip the places at its ends. */
export function joinedToEnds(route: Route, start: Vec3, goal: Vec3, holds: (from: Vec3, to: Vec3) => boolean): Step[] {
  const [first, ...rest] = route.steps;
  const isDirect = rest[0]?.move === RUN && holds(start, rest[0].to);
  const steps = isDirect ? [{ ...rest[0], from: start }, ...rest.slice(1)] : [{ ...first, from: start }, ...rest];
  if (route.status !== 'found') return steps;
  const last = steps[steps.length - 1];
  if (last.move === RUN && holds(last.from, goal)) return [...steps.slice(0, -1), { ...last, to: goal, turn: 0 }];
  return [...steps, { move: RUN, from: last.to, to: goal, via: [], cost: 0, turn: 0 }];
}
