import { formatCount } from '../../../format.ts';
import type { Profile } from '../../../motor/profile.ts';
import type { Task } from '../../../task.ts';
import { along, type Bounds, type Vec3, vec3 } from '../../../vec3.ts';
import type { Probe } from '../../../world/probe.ts';
import { PointIndex } from '../point-index.ts';
import type { Spot, StandingRoom } from './standing-room.ts';

/** Places to stand, about one body radius apart, on every storey. */
export interface GroundSamples {
  readonly spots: readonly Spot[];
  readonly index: PointIndex;
}

// As shares of the body's radius.
const LEAST_SPACING = 0.55;
const PASSAGE_SPACING = 0.25;
const PASSAGE_STEP = 0.45;

/** A square kilometre for a body 2 m wide. */
const MOST_COLUMNS = 1e6;
/** In metres. A longer ray no longer finds its floor to the centimetre. */
const MOST_HEIGHT = 100_000;
/** How far a ray begins below the last floor, at least, so that it does not find that floor over and over. */
const LEAST_STOREY = 0.05;

/** It asks the probe, not a bake, since a `WaypointTable` has no bake. */
export function* sampleGround(probe: Probe, room: StandingRoom, profile: Profile, bounds: Bounds): Task<GroundSamples> {
  const { radius } = profile;
  const { min, max } = bounds;
  const [columnsX, columnsZ] = [Math.ceil((max.x - min.x) / radius), Math.ceil((max.z - min.z) / radius)];
  const columns = columnsX * columnsZ;
  checkSize(bounds, columns, radius);
  const spots: Spot[] = [];
  const index = new PointIndex(2 * radius);

  // A door that is barely wide enough can be seen through only from its axis, so each passage is followed to its ends.
  const sampleAround = (point: Vec3): void => {
    const pending = [point];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const spot = room.roomy(next);
      if (!spot || !isOver(bounds, spot.feet)) continue;
      const isInPassage = spot.passage !== undefined || next !== point;
      if (index.within(spot.feet, radius * (isInPassage ? PASSAGE_SPACING : LEAST_SPACING)).length > 0) continue;
      spots.push(spot);
      index.add(spot.feet);
      const { feet, passage } = spot;
      if (passage)
        pending.push(along(feet, passage, PASSAGE_STEP * radius), along(feet, passage, -PASSAGE_STEP * radius));
    }
  };

  for (let column = 0; column < columns; column++) {
    const x = min.x + ((Math.floor(column / columnsZ) + 0.5) / columnsX) * (max.x - min.x);
    const z = min.z + (((column % columnsZ) + 0.5) / columnsZ) * (max.z - min.z);
    for (const floor of floorsAt(probe, profile, bounds, x, z)) sampleAround(floor);
    yield column / columns;
  }
  return { spots, index };
}

function checkSize({ min, max }: Bounds, columns: number, radius: number): void {
  if (!(columns <= MOST_COLUMNS)) {
    throw new RangeError(
      `The level, ${formatCount(max.x - min.x)} × ${formatCount(max.z - min.z)} m, is too large for waypoints: with a ` +
        `radius of ${radius} m it passes the limit of ${formatCount(MOST_COLUMNS)} cells, each a radius wide. ` +
        `Raise the profile's radius, or choose the part to cover with the bounds option.`,
    );
  }
  if (!(max.y - min.y <= MOST_HEIGHT)) {
    const height = `${formatCount(max.y - min.y)} m high, and the limit for waypoints is ${formatCount(MOST_HEIGHT)} m`;
    throw new RangeError(`The level is ${height}. Choose the part to cover with the bounds option.`);
  }
}

function isOver({ min, max }: Bounds, { x, z }: Vec3): boolean {
  return x >= min.x && x <= max.x && z >= min.z && z <= max.z;
}

/** Every surface on a vertical line, from the top down. */
function floorsAt(probe: Probe, { stepHeight }: Profile, { min, max }: Bounds, x: number, z: number): Vec3[] {
  const floors: Vec3[] = [];
  const bottom = vec3(x, min.y - stepHeight, z);
  for (let y = max.y + stepHeight; y > bottom.y; ) {
    const hit = probe.ray(vec3(x, y, z), bottom);
    if (!hit) break;
    floors.push(vec3(x, hit.point.y, z));
    y = Math.min(y, hit.point.y) - Math.max(stepHeight, LEAST_STOREY);
  }
  return floors;
}
