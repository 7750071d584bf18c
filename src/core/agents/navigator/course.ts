import { RUN, type Step } from '../../moves/move.ts';
import type { Route, RouteOptions, RouteStatus } from '../../search/routes/route.ts';
import { runStep } from '../../search/routes/smooth.ts';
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
  return navigator.service.call(
    'routes',
    'route',
    request,
    (route) => onCourse(courseAlong(navigator, route, start.point, goal.point, traveller)),
    onDropped,
  );
}

export function courseAlong(navigator: Navigator, route: Route, start: Vec3, goal: Vec3, traveller = ANYONE): Course {
  const steps = joinedToEnds(
    route,
    start,
    goal,
    (from, to) => isProven(route, from, to) || navigator.canCut(from, to, traveller),
  );
  return courseOf(navigator, route.status, steps, start);
}

export function courseOf(navigator: Navigator, status: RouteStatus, allSteps: Step[], start?: Vec3): Course {
  const course: Course = { status, steps: [], points: start ? [start] : [], length: 0, seconds: 0 };
  for (const step of allSteps) {
    if (step.move === RUN) {
      const metres = distance(step.from, step.to);
      if (metres <= SAME_POINT) continue;
      addPoint(course, step.from);
      addPoint(course, step.to);
      course.seconds += metres / navigator.profile.runSpeed;
    } else {
      for (const point of navigator.traceOf(step)) addPoint(course, point);
      course.seconds += step.cost;
    }
    course.steps.push(step);
  }
  return course;
}

/** A route's steps, from the very start to the very goal. Where `holds` allows, they skip the places at its ends. */
export function joinedToEnds(route: Route, start: Vec3, goal: Vec3, holds: (from: Vec3, to: Vec3) => boolean): Step[] {
  const second = route.steps.at(1);
  const steps = route.steps.slice(second?.move === RUN && holds(start, second.to) ? 1 : 0);
  const [first] = steps;
  steps[0] = runStep(start, first.to, first.cost, first.turn);
  if (route.status !== 'found') return steps;
  const last = steps[steps.length - 1];
  if (last.move === RUN && holds(last.from, goal)) steps[steps.length - 1] = runStep(last.from, goal, last.cost, 0);
  else steps.push(runStep(last.to, goal, 0, 0));
  return steps;
}

function addPoint(course: Course, point: Vec3): void {
  const { points } = course;
  const metres = points.length > 0 ? distance(points[points.length - 1], point) : 0;
  if (points.length > 0 && metres <= SAME_POINT) return;
  points.push(point);
  course.length += metres;
}

/** Whether the route has this very run. Only its first and last are asked about. */
function isProven({ steps }: Route, from: Vec3, to: Vec3): boolean {
  return isRunBetween(steps.at(1), from, to) || isRunBetween(steps.at(-1), from, to);
}

function isRunBetween(step: Step | undefined, from: Vec3, to: Vec3): boolean {
  return step?.move === RUN && distance(step.from, from) <= SAME_POINT && distance(step.to, to) <= SAME_POINT;
}
