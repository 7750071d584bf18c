import { proofShapes } from '../../../motor/body-shapes.ts';
import type { Profile } from '../../../motor/profile.ts';
import { along, clone, directionAcross, distanceAcross, length2d, type Vec3, vec3 } from '../../../vec3.ts';
import type { Capsule, Probe } from '../../../world/probe.ts';
import type { Beam } from '../beam.ts';

/** A place where the body can stand. */
export interface Spot {
  readonly feet: Vec3;
  /** Whether a wall or an edge is near. */
  readonly isAtBorder: boolean;
  /** In a passage that leaves little room on either side, the direction in which that passage runs. */
  readonly passage: Vec3 | undefined;
}

interface Wall {
  away: Vec3;
  gap: number;
}

const ORIGIN = vec3();
const RING_POINTS = 6;
const RING: readonly Vec3[] = Array.from({ length: RING_POINTS }, (_, point) => {
  const angle = (point / RING_POINTS) * 2 * Math.PI;
  return vec3(Math.sin(angle), 0, Math.cos(angle));
});
const MOST_SUNKEN = 0.35;
const MOST_RAISED = 2.05;
const MOST_NUDGES = 6;
/** In metres. Smaller nudges are not worth making, and a body is left this far from a wall that it overlapped. */
const FINE = 0.005;
/** A contact whose normal points up by less is a wall for certain. */
const LEAST_GROUND_NORMAL = 0.5;
/** Two walls face each other if the cosine between their normals is below this. It takes in the mouth of a door. */
const FACING = 0.3;
// As shares of the body's radius.
const COMFORT = 0.45;
const WALL_SEARCH = 0.7;
const EDGE_COMFORT = 0.9;
const EDGE_NEED = 0.5;
const EDGE_NUDGE = 0.2;

/** Finds where a body can stand near a point: out of walls, back from edges, and in the middle of narrow passages. */
export class StandingRoom {
  private readonly body: Capsule;
  private readonly radius: number;

  constructor(
    private readonly probe: Probe,
    private readonly beam: Beam,
    profile: Profile,
  ) {
    this.body = proofShapes(profile).standing;
    this.radius = profile.radius;
  }

  /** Where the body fits on the floor that a point means: one up to 2 m below it, or just above it. */
  below({ x, y, z }: Vec3): Vec3 | undefined {
    const floor = this.probe.ray(vec3(x, y + MOST_SUNKEN, z), vec3(x, y - MOST_RAISED, z));
    return this.nearest(vec3(x, floor?.point.y ?? y, z));
  }

  /** Where the body fits, as near to a point on the floor as can be. */
  nearest(point: Vec3): Vec3 | undefined {
    let feet = this.beam.standOn(point);
    for (let nudges = 0; feet && nudges < MOST_NUDGES; nudges++) {
      const hit = this.probe.nearest(this.body, feet, FINE / 2);
      if (!hit) break;
      const sideways = length2d(hit.normal.x, hit.normal.z);
      if (nudges === MOST_NUDGES - 1 || FINE - hit.gap > 2 * this.radius * sideways) return undefined;
      feet = this.beam.standOn(along(feet, directionAcross(ORIGIN, hit.normal), (FINE - hit.gap) / sideways));
    }
    return feet && !this.probe.isInsideSolid(vec3(feet.x, feet.y + this.body.top / 2, feet.z)) ? feet : undefined;
  }

  /** A spot near the point that has as much room around it as a waypoint wants, or as the place allows. */
  roomy(point: Vec3): Spot | undefined {
    let feet = this.nearest(point);
    let isAtBorder = false;
    let passage: Vec3 | undefined;
    for (let nudges = 0; feet && nudges < MOST_NUDGES; nudges++) {
      const walls = this.wallsAround(feet);
      const wall = walls[0]?.gap < COMFORT * this.radius - FINE ? walls[0] : this.nearestEdge(feet);
      if (!wall) return { feet, isAtBorder, passage };
      isAtBorder = true;
      const facing = walls[0] === wall ? walls.find((other) => isFacing(wall, other)) : undefined;
      const nudge = this.nudgeFrom(wall, facing);
      passage = facing && vec3(nudge.direction.z, 0, -nudge.direction.x);
      if (Math.abs(nudge.metres) < FINE) break;
      const nudged = this.nearest(along(feet, nudge.direction, nudge.metres));
      if (!nudged) break;
      feet = nudged;
    }
    if (!feet || this.unsupported(feet, EDGE_NEED).length > 0) return undefined;
    return { feet, isAtBorder, passage };
  }

  /** Away from one wall as far as is comfortable, but between two no farther than the middle. */
  private nudgeFrom(wall: Wall, facing: Wall | undefined): { direction: Vec3; metres: number } {
    const wanted = COMFORT * this.radius - wall.gap;
    if (!facing) return { direction: wall.away, metres: wanted };
    const toMiddle = (facing.gap - wall.gap) / distanceAcross(facing.away, wall.away);
    return { direction: directionAcross(facing.away, wall.away), metres: Math.min(wanted, toMiddle) };
  }

  /** Nearest first. By sweeps, since a proximity query would find the floor or the ceiling first. */
  private wallsAround(feet: Vec3): Wall[] {
    const walls = RING.flatMap((direction) => {
      const slanted = this.wallAlong(feet, direction);
      return (slanted && this.wallAlong(feet, directionAcross(slanted.away, ORIGIN))) ?? [];
    });
    return walls.sort((a, b) => a.gap - b.gap);
  }

  private wallAlong(feet: Vec3, direction: Vec3): Wall | undefined {
    const metres = WALL_SEARCH * this.radius;
    const end = along(feet, direction, metres);
    const hit = this.probe.sweep(this.body, feet, end);
    if (!hit) return undefined;
    const wall = { away: directionAcross(ORIGIN, hit.normal), gap: hit.fraction * metres };
    // Rising ground stops a level sweep too.
    const uphill = hit.normal.y > LEAST_GROUND_NORMAL ? this.beam.standOn(end) : undefined;
    return uphill && this.beam.proof.canRun(feet, uphill) ? undefined : wall;
  }

  /** An edge, as a wall that asks for one small nudge. */
  private nearestEdge(feet: Vec3): Wall | undefined {
    const drops = this.unsupported(feet, EDGE_COMFORT);
    if (drops.length === 0) return undefined;
    const pull = drops.reduce((sum, direction) => along(sum, direction, 1), clone(ORIGIN));
    const isBalanced = length2d(pull.x, pull.z) < FINE;
    return { away: directionAcross(pull, ORIGIN), gap: (COMFORT - (isBalanced ? 0 : EDGE_NUDGE)) * this.radius };
  }

  private unsupported(feet: Vec3, shareOfRadius: number): Vec3[] {
    const metres = shareOfRadius * this.radius;
    return RING.filter((direction) => !this.beam.hasFloorBeside(feet, direction, metres));
  }
}

function isFacing({ away: a }: Wall, { away: b }: Wall): boolean {
  return a.x * b.x + a.z * b.z < FACING;
}
