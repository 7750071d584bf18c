import { NONE, Place } from '../../graph/graph-fields.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { KnownGround } from '../../motor/motor.ts';
import type { Profile } from '../../motor/profile.ts';
import { distanceAcross, lerp, type Vec3, vec3 } from '../../vec3.ts';
import type { Surface } from '../../world/probe.ts';
import type { Features } from './features.ts';
import type { Zoning } from './zoning.ts';

const SAME_HEIGHT = 0.005;
const LOOKS_A_CELL = 4;
const onLine = vec3();

/** Answers from the graph what would otherwise take collision queries. It says no wherever the graph may be wrong. */
export class OpenGround implements KnownGround {
  constructor(
    private readonly graph: PlaceGraph,
    private readonly profile: Profile,
    private readonly features: Features,
    private readonly zoning: Zoning,
  ) {}

  /** Whether every cell on a line is open and in no doorway. That proves a run with no sweep. */
  isOpenBetween(from: Vec3, to: Vec3): boolean {
    const { graph, zoning } = this;
    const { cellSize } = graph.layout;
    if (this.features.crossesPendingChange(from, to, this.profile.height)) return false;
    const looks = Math.ceil((distanceAcross(from, to) / cellSize) * LOOKS_A_CELL) || 1;
    const tolerance = this.profile.stepHeight + cellSize;
    let floorY = from.y;
    for (let look = 0; look <= looks; look++) {
      lerp(onLine, from, to, look / looks).y = floorY;
      const place = graph.placeAt(onLine, tolerance);
      if (place === NONE || !(graph.places.flags[place] & Place.Open)) return false;
      if (zoning.atPlace(place).doors.length > 0) return false;
      floorY = graph.places.y[place];
    }
    return Math.abs(floorY - to.y) <= this.profile.stepHeight;
  }

  levelSurfaceAt(feet: Vec3): Surface | undefined {
    const { graph, features, profile } = this;
    const place = graph.placeAt(feet, SAME_HEIGHT);
    if (place === NONE || !(graph.places.flags[place] & Place.Level)) return undefined;
    if (features.isNearMover(feet, profile.height) || features.crossesPendingChange(feet, feet, profile.height))
      return undefined;
    return graph.surfaces[graph.places.surface[place]];
  }
}
