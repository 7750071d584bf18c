import type { Navigation, Path } from 'hotfoot';
import { formatPoint, print, toJson } from './output.ts';
import type { Trip } from './trips.ts';

/** Plans each trip on a baked level, and prints the routes. */
export async function planOnLevel(
  navigation: Navigation,
  trips: Trip[],
  { budget, json }: { budget?: number; json?: boolean },
): Promise<void> {
  for (const trip of trips) {
    const path = await navigation.findPath(trip.from, trip.to, { budget });
    print(json ? pathAsJson(path) : pathForPeople(trip, path));
  }
}

function pathAsJson({ status, length, steps }: Path): string {
  const listed = steps.map(({ move, to }) => ({ move, to: [to.x, to.y, to.z] }));
  return toJson({ status, length: status === 'found' ? length : null, steps: listed });
}

function pathForPeople({ from, to }: Trip, { status, length, steps }: Path): string {
  const outcome = status === 'found' ? `, ${length.toFixed(1)} m` : steps.length > 0 ? '; this leads nearest' : '';
  const lines = steps.map((step) => `  ${step.move} to ${formatPoint(step.to)}`);
  return [`${formatPoint(from)} to ${formatPoint(to)}: ${status}${outcome}`, ...lines].join('\n');
}
