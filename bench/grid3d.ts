import { vec3 } from 'hotfoot/math';
import { compareOnMaps } from './grids/compare.ts';
import { boxes, publishedMaps } from './grids/maps.ts';
import { implicitGraph, ngraphSolvers } from './grids/solvers.ts';
import type { Benchmark, Row } from './row.ts';

/** A few trips take most of the time in 3D, so it takes more of them to give a steady mean. */
const PEER_TRIPS = 100;

export const measure: Benchmark = async (dataFolder: string | undefined): Promise<Row> => {
  const maps =
    dataFolder === undefined
      ? [boxes(vec3(96, 64, 96), 40, 24, PEER_TRIPS), boxes(vec3(80, 80, 80), 400, 12, PEER_TRIPS)]
      : publishedMaps(dataFolder, '.3dmap', PEER_TRIPS);
  return compareOnMaps(maps, 'ngraph.path', ({ volume }) => ngraphSolvers(volume, implicitGraph(volume)));
};
