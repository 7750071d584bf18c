import type { Path } from 'hotfoot';
import type { GroundFloor, GroundSurvey } from 'hotfoot/debug';
import type { Random, Vec3 } from 'hotfoot/math';
import type { Driver } from '../drive.ts';
import type { Trip } from '../trips.ts';

export interface Failure extends Trip {
  status: Path['status'];
  /** Where the body ended. */
  position: Vec3;
}

/**
 * Trips from anywhere to somewhere that the bake says can be reached. On most levels nearly all ground is one floor,
 * so every other trip picks its goal by ledge, roof or platform instead of by area, to try the moves.
 */
export function chooseTrips(survey: GroundSurvey, count: number, random: Random): Trip[] {
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, index) => {
    const start = pick(survey.cells);
    const reachable = survey.reachableFrom(start.floor);
    const { cells } = index % 2 === 0 ? pickByArea(reachable, random) : pick(reachable);
    return { from: start.point, to: pick(cells).point };
  });
}

function pickByArea(floors: GroundFloor[], random: Random): GroundFloor {
  let toSkip = Math.floor(random() * floors.reduce((sum, { cells }) => sum + cells.length, 0));
  let index = 0;
  while (toSkip >= floors[index].cells.length) toSkip -= floors[index++].cells.length;
  return floors[index];
}

/** Drives a real body over each trip, and gives those that it does not finish. */
export async function failuresAmong(drive: Driver, trips: Trip[]): Promise<Failure[]> {
  const failures: Failure[] = [];
  for (const { from, to } of trips) {
    const { status, arrived, position } = await drive({ from, to });
    if (!arrived || status !== 'found') failures.push({ from, to, status, position });
  }
  return failures;
}
