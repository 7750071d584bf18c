import { VoxelSearch } from '../../src/core/search/voxels/voxel-search.ts';
import {
  checkAnswer,
  formatBytes,
  formatNumber,
  formatTime,
  geometricMean,
  liveBytes,
  mean,
  median,
  percentile,
  timeMs,
} from '../measure.ts';
import type { Row } from '../row.ts';
import type { GridMap } from './maps.ts';
import { lengthOf, type Solver } from './solvers.ts';

/** The published lengths have six figures. */
const TOLERANCE = 1e-5;
const HOTFOOT_PASSES = 3;
/** A peer goes over a map's trips again and again for this long, first to warm up and then to be timed. */
const WARM_UP_MS = 150;
const TIMED_MS = 300;

interface Pass {
  ms: number[];
  lengths: number[];
}

interface Comparison {
  hotfootMs: number;
  peerMs: number;
  note: string;
}

/** Times the voxel search against each map's fastest peer. The row holds geometric means over the maps. */
export function compareOnMaps(maps: Iterable<GridMap>, peer: string, peersFor: (map: GridMap) => Solver[]): Row {
  const comparisons = Array.from(maps, (map) => compare(map, peersFor));
  const hotfootMs = geometricMean(comparisons.map((comparison) => comparison.hotfootMs));
  const peerMs = geometricMean(comparisons.map((comparison) => comparison.peerMs));
  return { ratio: peerMs / hotfootMs, hotfootMs, peerMs, peer, notes: comparisons.map(({ note }) => note) };
}

function compare(map: GridMap, peersFor: (map: GridMap) => Solver[]): Comparison {
  const bytesBefore = liveBytes();
  const search = new VoxelSearch(map.volume);
  const prepareMs = timeMs(() => search.prepare());
  const hotfoot: Solver = {
    name: 'Hotfoot',
    ready:
      ({ from, to }) =>
      () =>
        search.find(from, to).path,
  };
  // The first pass also surveys the chunks that it meets, and the later ones reuse that.
  const first = passOver(map, hotfoot);
  const bytes = liveBytes() - bytesBefore;
  const lengths = map.trips.map(({ length }, trip) => length ?? first.lengths[trip]);

  const timeOtherTrips = (): number[] => map.moreTrips.map((trip) => timeMs(() => search.find(trip.from, trip.to)));
  const spread = timeOtherTrips();
  // Trips this quick would be learnt by the processor's caches if nothing came between the passes.
  const passes = Array.from({ length: HOTFOOT_PASSES }, () => {
    timeOtherTrips();
    return passOver(map, hotfoot);
  });
  const ours = tripTimes(map, hotfoot, passes, lengths);
  const [fastest] = peersFor(map)
    .map((peer) => ({ name: peer.name, ms: mean(tripTimes(map, peer, warmPasses(map, peer), lengths)) }))
    .sort((a, b) => a.ms - b.ms);
  const hotfootMs = mean(ours);
  const note =
    `${map.name}: ${formatTime(hotfootMs)} a trip against ${formatTime(fastest.ms)} for ${fastest.name} ` +
    `(${formatNumber(fastest.ms / hotfootMs)} times faster); ${formatTime(mean(first.ms))} on the first pass; ` +
    `99th percentile of ${spread.length} new trips ${formatTime(percentile(spread, 0.99))}; ` +
    `prepared in ${formatTime(prepareMs)}; ${formatBytes(bytes)} besides the map.`;
  return { hotfootMs, peerMs: fastest.ms, note };
}

function warmPasses(map: GridMap, solver: Solver): Pass[] {
  // One solver's garbage is not another's to collect.
  liveBytes();
  passesFor(WARM_UP_MS, map, solver);
  return passesFor(TIMED_MS, map, solver);
}

/** Checks the lengths, and gives each trip's median time. */
function tripTimes(map: GridMap, solver: Solver, passes: readonly Pass[], lengths: readonly number[]): number[] {
  return lengths.map((expected, trip) => {
    const length = passes[0].lengths[trip];
    checkAnswer(
      Math.abs(length - expected) <= TOLERANCE * expected,
      `${solver.name} gives ${length} for trip ${trip + 1} on ${map.name}, not ${expected}.`,
    );
    return median(passes.map(({ ms }) => ms[trip]));
  });
}

function passesFor(ms: number, map: GridMap, solver: Solver): Pass[] {
  const end = performance.now() + ms;
  const passes: Pass[] = [];
  while (performance.now() < end) passes.push(passOver(map, solver));
  return passes;
}

function passOver({ trips }: GridMap, solver: Solver): Pass {
  const pass: Pass = { ms: [], lengths: [] };
  for (const trip of trips) {
    const find = solver.ready(trip);
    const start = performance.now();
    const path = find();
    pass.ms.push(performance.now() - start);
    pass.lengths.push(lengthOf(path));
  }
  return pass;
}
