import { vec3 } from 'hotfoot/math';
import { compareOnMaps } from './grids/compare.ts';
import { boxes, publishedMaps, rooms } from './grids/maps.ts';
import { explicitGraph, ngraphSolvers, pathfindingSolvers } from './grids/solvers.ts';
import type { Benchmark, Row } from './row.ts';

/** The slowest peer takes a tenth of a second for one. */
const PEER_TRIPS = 16;

export const measure: Benchmark = async (dataFolder: string | undefined): Promise<Row> => {
  const maps =
    dataFolder === undefined
      ? [rooms(256, 8, PEER_TRIPS), rooms(512, 16, PEER_TRIPS), boxes(vec3(256, 1, 256), 300, 16, PEER_TRIPS)]
      : publishedMaps(dataFolder, '.map', PEER_TRIPS);
  return compareOnMaps(maps, 'the fastest of pathfinding and ngraph.path', ({ volume }) => [
    ...pathfindingSolvers(volume),
    ...ngraphSolvers(volume, explicitGraph(volume)),
  ]);
};
