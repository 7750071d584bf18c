import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VoxelMap } from 'hotfoot';
import { readMovingAiMap } from 'hotfoot/levels';
import { type Random, seededRandom, type Vec3, vec3 } from 'hotfoot/math';

export interface Trip {
  from: Vec3;
  to: Vec3;
  /** The published optimum. On a generated map the solvers must agree instead. */
  length?: number;
}

export interface GridMap {
  name: string;
  /** Gives a map that has not been searched yet. */
  create(): VoxelMap;
  trips: Trip[];
  /** Some of the trips. The peers would take too long over all. */
  sample: Trip[];
}

const TRIPS = 1000;
const MATERIALS = { wall: { durability: Infinity } };

const FORMATS = {
  '.map': {
    scenarios: '.scen',
    headerLines: 1,
    // A map's name may hold spaces, so the numbers are counted from the end.
    tripOf(numbers: number[]): Trip {
      const [fromX, fromZ, toX, toZ, length] = numbers.slice(-5);
      return { from: vec3(fromX, 0, fromZ), to: vec3(toX, 0, toZ), length };
    },
  },
  '.3dmap': {
    scenarios: '.3dscen',
    headerLines: 2,
    tripOf: (numbers: number[]): Trip => ({
      from: vec3(...numbers.slice(0, 3)),
      to: vec3(...numbers.slice(3, 6)),
      length: numbers[6],
    }),
  },
};

/** The maps of one format in `folder`/grids that have scenarios, each with a seeded sample of them. */
export function* publishedMaps(folder: string, extension: keyof typeof FORMATS, count: number): Generator<GridMap> {
  const { scenarios, headerLines, tripOf } = FORMATS[extension];
  const grids = join(folder, 'grids');
  const names = readdirSync(grids).filter(
    (name) => name.endsWith(extension) && existsSync(join(grids, name + scenarios)),
  );
  if (names.length === 0) throw new Error(`${grids} has no ${extension} file with a ${scenarios} file beside it.`);
  for (const name of names.sort()) {
    const lines = readFileSync(join(grids, name + scenarios), 'utf8')
      .trim()
      .split('\n')
      .slice(headerLines);
    const random = seededRandom(1);
    // Scenarios may be sorted by length, so one from each stretch of the file covers short and long trips alike.
    const trips = Array.from({ length: TRIPS }, (_, index) => {
      const line = lines[Math.floor(((index + random()) / TRIPS) * lines.length)];
      return tripOf(line.trim().split(/\s+/).map(Number));
    });
    const bytes = readFileSync(join(grids, name));
    const create = (): VoxelMap => readMovingAiMap({ name, bytes });
    yield { name, create, trips: shuffled(trips, random), sample: sampleOf(trips, count) };
  }
}

/** Square rooms with a door in most walls. */
export function rooms(side: number, room: number, count: number): GridMap {
  return withRandomTrips(`rooms of ${room}`, count, () => {
    const random = seededRandom(side);
    const map = new VoxelMap<string>(vec3(side, 1, side), MATERIALS);
    const doorShare = 0.8;
    for (let z = 0; z < side; z += room) {
      for (let x = 0; x < side; x += room) {
        map.fill(vec3(x, 0, z), vec3(x + room - 1, 0, z), 'wall');
        map.fill(vec3(x, 0, z), vec3(x, 0, z + room - 1), 'wall');
        if (random() < doorShare) map.setBlock(vec3(x + 1 + below(room - 1, random), 0, z), 'air');
        if (random() < doorShare) map.setBlock(vec3(x, 0, z + 1 + below(room - 1, random)), 'air');
      }
    }
    return map;
  });
}

/** Open space strewn with boxes of up to `longest` blocks a side. */
export function boxes(size: Vec3, boxCount: number, longest: number, count: number): GridMap {
  return withRandomTrips(`${boxCount} boxes`, count, () => {
    const random = seededRandom(boxCount);
    const map = new VoxelMap<string>(size, MATERIALS);
    const end = (start: number, side: number): number => Math.min(side - 1, start + below(longest, random));
    for (let box = 0; box < boxCount; box++) {
      const min = randomBlock(size, random);
      map.fill(min, vec3(end(min.x, size.x), end(min.y, size.y), end(min.z, size.z)), 'wall');
    }
    return map;
  });
}

function withRandomTrips(name: string, count: number, create: () => VoxelMap): GridMap {
  const random = seededRandom(1);
  const map = create();
  const trips: Trip[] = [];
  while (trips.length < TRIPS) {
    const [from, to] = [randomBlock(map.size, random), randomBlock(map.size, random)];
    // Connectivity answers before any budget is spent.
    if (map.findPath(from, to, { budget: 0 }).status === 'out-of-budget') trips.push({ from, to });
  }
  return { name, create, trips, sample: sampleOf(trips, count) };
}

/** The middle one of each of `count` equal stretches. */
function sampleOf(trips: readonly Trip[], count: number): Trip[] {
  return Array.from({ length: count }, (_, index) => trips[Math.floor(((index + 0.5) / count) * trips.length)]);
}

function shuffled(trips: readonly Trip[], random: Random): Trip[] {
  const ranked = trips.map((trip) => ({ trip, rank: random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ trip }) => trip);
}

function randomBlock(size: Vec3, random: Random): Vec3 {
  return vec3(below(size.x, random), below(size.y, random), below(size.z, random));
}

function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}
