import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Random, seededRandom, type Vec3, vec3 } from 'hotfoot/math';
import { readGridMap, readVoxelMap } from '../../src/babylon/levels/moving-ai.ts';
import { VoxelSearch } from '../../src/core/search/voxels/voxel-search.ts';
import { AIR, UNBREAKABLE } from '../../src/core/world/blocks/material.ts';
import { VoxelVolume } from '../../src/core/world/blocks/volume.ts';

export interface Trip {
  from: Vec3;
  to: Vec3;
  /** The published optimum. On a generated map the solvers must agree instead. */
  length?: number;
}

export interface GridMap {
  name: string;
  volume: VoxelVolume;
  trips: Trip[];
  /** Enough others for a 99th percentile. The peers would take too long over them. */
  moreTrips: Trip[];
}

const WALL = 1;
const MORE_TRIPS = 500;

const FORMATS = {
  '.map': {
    read: readGridMap,
    scenarios: '.scen',
    headerLines: 1,
    // A map's name may hold spaces, so the numbers are counted from the end.
    tripOf(numbers: number[]): Trip {
      const [fromX, fromZ, toX, toZ, length] = numbers.slice(-5);
      return { from: vec3(fromX, 0, fromZ), to: vec3(toX, 0, toZ), length };
    },
  },
  '.3dmap': {
    read: readVoxelMap,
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
  const { read, scenarios, headerLines, tripOf } = FORMATS[extension];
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
    const sample = (size: number): Trip[] =>
      Array.from({ length: size }, (_, index) => {
        const line = lines[Math.floor(((index + random()) / size) * lines.length)];
        return tripOf(line.trim().split(/\s+/).map(Number));
      });
    const volume = read(readFileSync(join(grids, name), 'utf8'));
    yield { name, volume, trips: sample(count), moreTrips: sample(MORE_TRIPS) };
  }
}

/** Square rooms with a door in most walls. */
export function rooms(side: number, room: number, count: number): GridMap {
  const random = seededRandom(side);
  const volume = new VoxelVolume({ size: vec3(side, 1, side), materials: [UNBREAKABLE] });
  const doorShare = 0.8;
  for (let z = 0; z < side; z += room) {
    for (let x = 0; x < side; x += room) {
      volume.fill(vec3(x, 0, z), vec3(x + room - 1, 0, z), WALL);
      volume.fill(vec3(x, 0, z), vec3(x, 0, z + room - 1), WALL);
      if (random() < doorShare) volume.set(x + 1 + below(room - 1, random), 0, z, AIR);
      if (random() < doorShare) volume.set(x, 0, z + 1 + below(room - 1, random), AIR);
    }
  }
  return withRandomTrips(`rooms of ${room}`, volume, count, random);
}

/** Open space strewn with boxes of up to `longest` blocks a side. */
export function boxes(size: Vec3, boxCount: number, longest: number, count: number): GridMap {
  const random = seededRandom(boxCount);
  const volume = new VoxelVolume({ size, materials: [UNBREAKABLE] });
  const end = (start: number, side: number): number => Math.min(side - 1, start + below(longest, random));
  for (let box = 0; box < boxCount; box++) {
    const min = randomBlock(size, random);
    volume.fill(min, vec3(end(min.x, size.x), end(min.y, size.y), end(min.z, size.z)), WALL);
  }
  return withRandomTrips(`${boxCount} boxes`, volume, count, random);
}

function withRandomTrips(name: string, volume: VoxelVolume, count: number, random: Random): GridMap {
  const search = new VoxelSearch(volume);
  const trips: Trip[] = [];
  while (trips.length < count + MORE_TRIPS) {
    const [from, to] = [randomBlock(volume.size, random), randomBlock(volume.size, random)];
    // Connectivity answers before any budget is spent.
    if (search.find(from, to, { budget: 0 }).status === 'out-of-budget') trips.push({ from, to });
  }
  search.dispose();
  return { name, volume, trips: trips.slice(0, count), moreTrips: trips.slice(count) };
}

function randomBlock(size: Vec3, random: Random): Vec3 {
  return vec3(below(size.x, random), below(size.y, random), below(size.z, random));
}

function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}
