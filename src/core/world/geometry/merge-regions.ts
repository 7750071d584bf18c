import { type Bounds, union } from '../../vec3.ts';

/**
 * A rebake looks about this many metres around its region, so regions that are closer would repeat each other's work.
 */
const NEAR = 4;
/** A region with a longer side stays apart: if it proves too large to bake, it takes no other change with it. */
const LONGEST_MERGED = 500;

/** Fewer boxes that cover the same places. */
export function mergeRegions(regions: readonly Bounds[]): Bounds[] {
  const merged: Bounds[] = [];
  for (const region of regions.filter((each) => !isVast(each))) {
    const near = merged.findIndex((other) => areNear(region, other));
    if (near < 0) merged.push(region);
    else merged[near] = union(merged[near], region);
  }
  return [...merged, ...regions.filter(isVast)];
}

function isVast({ min, max }: Bounds): boolean {
  return Math.max(max.x - min.x, max.y - min.y, max.z - min.z) > LONGEST_MERGED;
}

function areNear(a: Bounds, b: Bounds): boolean {
  return Math.max(a.min.x - b.max.x, b.min.x - a.max.x, a.min.z - b.max.z, b.min.z - a.max.z) < NEAR;
}
