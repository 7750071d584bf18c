import { type Course, findCourse } from '../core/agents/course.ts';
import type { Navigator } from '../core/agents/navigator.ts';
import { formatPoint, print, toJson } from './output.ts';
import type { Trip } from './trips.ts';

/** Plans each trip on a baked level, and prints the routes. */
export function planOnLevel(navigator: Navigator, trips: Trip[], options: { budget?: number; json?: boolean }): void {
  for (const trip of trips) {
    findCourse(navigator, trip.from, trip.to, { budget: options.budget }, (course) => {
      print(options.json ? courseAsJson(course) : courseForPeople(trip, course));
    });
    navigator.service.update();
  }
}

function courseAsJson({ status, length, steps }: Course): string {
  const listed = steps.map(({ move, to }) => ({ move, to: [to.x, to.y, to.z] }));
  return toJson({ status, length: status === 'found' ? length : null, steps: listed });
}

function courseForPeople({ from, to }: Trip, { status, length, steps }: Course): string {
  const outcome = status === 'found' ? `, ${length.toFixed(1)} m` : steps.length > 0 ? '; this leads nearest' : '';
  const lines = steps.map((step) => `  ${step.move} to ${formatPoint(step.to)}`);
  return [`${formatPoint(from)} to ${formatPoint(to)}: ${status}${outcome}`, ...lines].join('\n');
}
