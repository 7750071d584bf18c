import { NONE, Place } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { TILE_SIDE } from '../../graph/tile-map.ts';
import type { KnownGround } from '../../motor/motor.ts';
import type { Profile } from '../../motor/profile.ts';
import { distanceAcross, lerp, type Vec3, vec3 } from '../../vec3.ts';
import type { Surface } from '../../world/probe.ts';
import type { Features } from './features.ts';
import type { Zoning } from './zoning.ts';

const SAME_HEIGHT = 0.005;
const LOOKS_A_CELL = 4;
const LOOKS_A_TILE = LOOKS_A_CELL * TILE_SIDE;
const onLine = vec3();

/** Answers from the graph what would otherwise take collision queries. It says no wherever the graph may be wrong. */
export class OpenGround implements KnownGround {
  constructor(
    private readonly graph: PlaceGraph,
    private readonly profile: Profile,
    private readonly features: Features,
    private readonly zoning: Zoning,
  ) {}

  /**
   * Whether every cell on a line is open and in no doorway. That proves a run with no sweep. With `atOneSpeed`,
   * none may have a slower surface than the first either.
   */
  isOpenBetween(from: Vec3, to: Vec3, atOneSpeed = false): boolean {
    const { graph, zoning } = this;
    const { cellSize } = graph.layout;
    if (this.features.crossesPendingChange(from, to, this.profile.height)) return false;
    const looks = Math.ceil((distanceAcross(from, to) / cellSize) * LOOKS_A_CELL) || 1;
    const tolerance = this.profile.stepHeight + cellSize;
    let floorY = from.y;
    let leastSpeed = 0;
    for (let look = 0; look <= looks; look++) {
      lerp(onLine, from, to, look / looks).y = floorY;
      const place = graph.placeAt(onLine, tolerance);
      if (place === NONE || !(graph.places.flags[place] & Place.Open)) return false;
      if (zoning.atPlace(place).doors.length > 0) return false;
      const { speed } = graph.surfaces[graph.places.surface[place]];
      if (speed < leastSpeed) return false;
      if (atOneSpeed && look === 0) leastSpeed = speed;
      floorY = graph.places.y[place];
      // The ground is plain for more than a tile around a wide place.
      if (graph.isWide(place) && look < looks) look = Math.min(looks - 1, look + LOOKS_A_TILE);
    }
    return Math.abs(floorY - to.y) <= this.profile.stepHeight;
  }

  standOn(feet: Vec3, normal: Vec3): Surface | undefined {
    const { graph } = this;
    const place = graph.placeAt(feet, graph.layout.cellSize);
    if (place === NONE || !this.isStillAround(feet)) return undefined;
    const { flags, y, surface } = graph.places;
    const isLevel = (flags[place] & Place.Level) !== 0 && Math.abs(feet.y - y[place]) <= SAME_HEIGHT;
    if (isLevel) feet.y = y[place];
    return isLevel || this.standOnPlane(place, feet, normal) ? graph.surfaces[surface[place]] : undefined;
  }

  isStillAround(feet: Vec3): boolean {
    const { features, profile } = this;
    if (features.movers.length + features.pendingChanges.length === 0) return true;
    return !features.isNearMover(feet, profile.height) && !features.crossesPendingChange(feet, feet, profile.height);
  }

  /** The places of a stair lie in a plane too, so the plane has to be the one that the body has felt. */
  private standOnPlane(place: number, feet: Vec3, normal: Vec3): boolean {
    const { x, y, z, flags, clearance, neighbours } = this.graph.places;
    if (flags[place] & Place.Border || normal.y <= 0) return false;
    const slopeX = -normal.x / normal.y;
    const slopeZ = -normal.z / normal.y;
    const offX = feet.x - x[place];
    const offZ = feet.z - z[place];
    const rise = offX * slopeX + offZ * slopeZ;
    if (Math.abs(y[place] + rise - feet.y) > SAME_HEIGHT) return false;
    if (offX * offX + offZ * offZ + rise * rise > clearance[place] * clearance[place]) return false;
    for (let at = place * DIRECTIONS; at < (place + 1) * DIRECTIONS; at++) {
      const other = neighbours[at];
      if (other === NONE) return false;
      const expected = y[place] + (x[other] - x[place]) * slopeX + (z[other] - z[place]) * slopeZ;
      if (Math.abs(y[other] - expected) > SAME_HEIGHT) return false;
    }
    feet.y = y[place] + rise;
    return true;
  }
}
