import type { VoxelMap } from 'hotfoot';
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
  spreadOf,
} from '../measure.ts';
import type { Row } from '../row.ts';
import type { GridMap, Trip } from './maps.ts';
import { lengthOf, type Solver } from './solvers.ts';

/** The published lengths have six figures. */
const TOLERANCE = 1e-5;
/** In each, Hotfoot goes over all the trips on a new map, so it pays for whatever that prepares, and then the peers run. */
const ROUNDS = 3;
/** A solver goes over a map's sample again and again for this long: once to warm up, and then in each round. */
const TURN_MS = 120;

interface Pass {
  ms: number[];
  lengths: number[];
}

interface Comparison {
  hotfootMs: number;
  peerMs: number;
  /** For each round. */
  ratios: number[];
  note: string;
}

/** Times `VoxelMap.findPath` against each map's fastest peer. The row holds geometric means over the maps. */
export async function compareOnMaps(
  maps: Iterable<GridMap>,
  peer: string,
  peersFor: (map: VoxelMap) => Solver[],
): Promise<Row> {
  const comparisons: Comparison[] = [];
  for (const map of maps) comparisons.push(await compare(map, peersFor));
  const hotfootMs = geometricMean(comparisons.map((comparison) => comparison.hotfootMs));
  const peerMs = geometricMean(comparisons.map((comparison) => comparison.peerMs));
  const ratioIn = (round: number): number => geometricMean(comparisons.map(({ ratios }) => ratios[round]));
  const spread = spreadOf(Array.from({ length: ROUNDS }, (_, round) => ratioIn(round)));
  return { ratio: peerMs / hotfootMs, spread, hotfootMs, peerMs, peer, notes: comparisons.map(({ note }) => note) };
}

async function compare(
  { name, create, trips, sample }: GridMap,
  peersFor: (map: VoxelMap) => Solver[],
): Promise<Comparison> {
  const map = create();
  const bytesBefore = await liveBytes();
  passOver(trips, hotfootOn(map));
  const bytes = (await liveBytes()) - bytesBefore;
  const peers = peersFor(map);
  for (const peer of peers) turnOf(peer, sample);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: passOver(trips, hotfootOn(create())),
    theirs: peers.map((peer) => turnOf(peer, sample)),
  }));

  const passes = rounds.map(({ ours }) => ours);
  const means = passes.map(({ ms }) => mean(ms));
  const lengths = new Map(trips.map((trip, index) => [trip, trip.length ?? passes[0].lengths[index]]));
  const timesOf = (solver: string, over: readonly Trip[], timed: readonly Pass[]): number[] =>
    over.map((trip, index) => {
      const [length, expected = Number.NaN] = [timed[0].lengths[index], lengths.get(trip)];
      checkAnswer(
        Math.abs(length - expected) <= TOLERANCE * expected,
        `${solver} gives ${length} for trip ${index + 1} on ${name}, not ${expected}.`,
      );
      return median(timed.map(({ ms }) => ms[index]));
    });
  const ours = timesOf('Hotfoot', trips, passes);
  const sampleMs = mean(timesOf('Hotfoot', sample, turnOf(hotfootOn(map), sample)));
  const [fastest] = peers
    .map(({ name }, index) => {
      const byRound = rounds.map(({ theirs }) => mean(timesOf(name, sample, theirs[index])));
      return { name, ms: median(byRound), byRound };
    })
    .sort((a, b) => a.ms - b.ms);
  const hotfootMs = median(means);
  const note =
    `${name}: ${formatTime(hotfootMs)} a trip over ${trips.length} on a new map ` +
    `(passes of ${formatTime(Math.min(...means))} to ${formatTime(Math.max(...means))}), against ${formatTime(fastest.ms)} ` +
    `over ${sample.length} of them for ${fastest.name} (${formatNumber(fastest.ms / hotfootMs)} times faster); ` +
    `${formatTime(sampleMs)} over those ${sample.length} once prepared and warm; ` +
    `99th percentile ${formatTime(percentile(ours, 0.99))}; slowest, with any preparation, ` +
    `${formatTime(Math.max(...ours))}; ${formatBytes(bytes)} besides the map.`;
  return { hotfootMs, peerMs: fastest.ms, ratios: fastest.byRound.map((ms, round) => ms / means[round]), note };
}

function hotfootOn(map: VoxelMap): Solver {
  return {
    name: 'Hotfoot',
    ready:
      ({ from, to }) =>
      () =>
        map.findPath(from, to).blocks,
  };
}

function turnOf(solver: Solver, trips: readonly Trip[]): Pass[] {
  const end = performance.now() + TURN_MS;
  const passes: Pass[] = [];
  do passes.push(passOver(trips, solver));
  while (performance.now() < end);
  // One solver's garbage is not another's to collect.
  globalThis.gc?.();
  return passes;
}

function passOver(trips: readonly Trip[], solver: Solver): Pass {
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
