import type { Navigation, Path } from 'hotfoot';
import type { GroundFloor, GroundSurvey } from 'hotfoot/debug';
import { distance, type Random, type Vec3 } from 'hotfoot/math';
import type { Driver } from '../drive.ts';
import type { Trip } from '../trips.ts';

export interface Failure extends Trip {
  status: Path['status'];
  /** Where the body ended. */
  position: Vec3;
}

/** The moves that only a level's tags give, which seeded trips could miss. */
const TAGGED_MOVES = ['ladder', 'ride', 'link'];
/** Links whose ends are all within this many metres of another's are the same ladder or platform. */
const SAME_FEATURE = 2;
/** A seeded trip that an area forbids is drawn again, on average up to this often. */
const MOST_DRAWS = 100;

/** First each way over every ladder, platform and link; then seeded trips that the bake says are possible. */
export function chooseTrips(navigation: Navigation, survey: GroundSurvey, count: number, random: Random): Trip[] {
  const isPossible = ({ from, to }: Trip): boolean => navigation.canReach(from, to);
  const trips = tripsOverFeatures(survey).filter(isPossible).slice(0, count);
  for (let draws = 0; trips.length < count && draws < count * MOST_DRAWS; draws++) {
    const trip = seededTrip(survey, random, draws % 2 === 0);
    if (isPossible(trip)) trips.push(trip);
  }
  return trips;
}

function tripsOverFeatures({ links }: GroundSurvey): Trip[] {
  const trips: Trip[] = [];
  for (const { from, to } of TAGGED_MOVES.flatMap((move) => links[move] ?? [])) {
    const isKnown = trips.some(
      (trip) => distance(trip.from, from) < SAME_FEATURE && distance(trip.to, to) < SAME_FEATURE,
    );
    if (!isKnown) trips.push({ from, to });
  }
  return trips;
}

/** On most levels nearly all ground is one floor, so a goal that is not picked by area is what tries the moves. */
function seededTrip(survey: GroundSurvey, random: Random, isByArea: boolean): Trip {
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const start = pick(survey.cells);
  const reachable = survey.reachableFrom(start.floor);
  const { cells } = isByArea ? pickByArea(reachable, random) : pick(reachable);
  return { from: start.point, to: pick(cells).point };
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
