import { RUN, type Step } from '../moves/move.ts';
import { traceOf } from '../moves/registry.ts';
import type { Route, RouteOptions, RouteStatus } from '../search/routes/route.ts';
import { distance, type Vec3 } from '../vec3.ts';
import type { PendingRequest } from '../worker/nav-service.ts';
import type { Navigator } from './navigator.ts';

/** A route as people ask for it: between the very points, where the planner's runs between standing places. */
export interface Course {
  status: RouteStatus;
  steps: Step[];
  /** The line that the feet follow. */
  points: Vec3[];
  length: number;
  seconds: number;
}

const SAME_POINT = 1e-3;

/** Calls back exactly once, as `Navigator.findRoute` does. */
export function findCourse(
  navigator: Navigator,
  from: Vec3,
  to: Vec3,
  options: RouteOptions,
  onCourse: (course: Course) => void,
): PendingRequest {
  const [start, goal] = [navigator.locate(from)?.point, navigator.locate(to)?.point];
  return navigator.findRoute(
    from,
    to,
    (result) => {
      const steps = 'steps' in result && start && goal ? joinedToEnds(navigator, result, start, goal) : [];
      onCourse(courseOf(navigator, result.status, steps, 'steps' in result ? start : undefined));
    },
    options,
  );
}

export function courseOf({ profile }: Navigator, status: RouteStatus, steps: Step[], start?: Vec3): Course {
  const line = [...(start ? [start] : []), ...steps.flatMap((step) => traceOf(profile, step))];
  const points = line.filter((point, at) => at === 0 || distance(point, line[at - 1]) > SAME_POINT);
  const length = points.reduce((sum, point, at) => sum + distance(point, points[at - 1] ?? point), 0);
  const secondsOf = ({ move, from, to, cost }: Step): number =>
    move === RUN ? distance(from, to) / profile.runSpeed : cost;
  return { status, steps, points, length, seconds: steps.reduce((sum, step) => sum + secondsOf(step), 0) };
}

function joinedToEnds({ runProof }: Navigator, route: Route, start: Vec3, goal: Vec3): Step[] {
  const run = (from: Vec3, to: Vec3): Step => ({ move: RUN, from, to, via: [], cost: 0, turn: 0 });
  const steps = [run(start, route.steps[0].to), ...route.steps.slice(1)];
  if (steps[1]?.move === RUN && runProof.canRun(start, steps[1].to)) steps.splice(0, 2, run(start, steps[1].to));
  const last = steps[steps.length - 1];
  if (route.status === 'found') {
    if (last.move === RUN && runProof.canRun(last.from, goal)) steps.splice(-1, 1, run(last.from, goal));
    else steps.push(run(last.to, goal));
  }
  return steps.filter(({ from, to }) => distance(from, to) > SAME_POINT);
}
