import { DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../../graph/layout.ts';
import { length2d } from '../../vec3.ts';

export interface ColumnOffset {
  readonly x: number;
  readonly z: number;
}

const sectorsByReach = new Map<number, ColumnOffset[][]>();

/** Which of the eight directions an offset is closest to. */
export function sectorOf(x: number, z: number): number {
  let sector = 0;
  let best = -Infinity;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const [towardsX, towardsZ] = [DIRECTION_X[direction], DIRECTION_Z[direction]];
    const agreement = (x * towardsX + z * towardsZ) / length2d(towardsX, towardsZ);
    if (agreement <= best) continue;
    sector = direction;
    best = agreement;
  }
  return sector;
}

/** The columns within `reach` cells, a list for each of the eight directions, nearest first. */
export function sectorsWithin(reach: number): ColumnOffset[][] {
  const known = sectorsByReach.get(reach);
  if (known) return known;
  const sectors: ColumnOffset[][] = Array.from({ length: DIRECTIONS }, () => []);
  for (let z = -reach; z <= reach; z++) {
    for (let x = -reach; x <= reach; x++) {
      if ((x !== 0 || z !== 0) && length2d(x, z) <= reach) sectors[sectorOf(x, z)].push({ x, z });
    }
  }
  for (const sector of sectors) sector.sort((a, b) => length2d(a.x, a.z) - length2d(b.x, b.z));
  sectorsByReach.set(reach, sectors);
  return sectors;
}
