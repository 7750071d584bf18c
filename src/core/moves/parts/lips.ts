import type { BakeContext } from '../../bake/bake-context.ts';
import { opensOnAir } from '../../bake/flag-places.ts';
import { NONE } from '../../graph/graph-fields.ts';
import { cellX, cellZ, DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../../graph/layout.ts';
import { agreement, along, directionAcross, distanceAcross, type Vec3, vec3 } from '../../vec3.ts';
import type { Capsule } from '../../world/probe.ts';
import type { Site } from '../move.ts';

/** The real edge of a ledge. */
export interface Lip {
  /** On the edge, at the height of the ledge. */
  readonly edge: Vec3;
  /** Level, pointing away from the ledge. */
  readonly outward: Vec3;
}

/** An edge is felt for from outside, this far below the top of the ledge. */
export const FEEL_DEPTH = 0.05;
const FEELER: Capsule = { radius: 0.2, bottom: -0.2, top: 0.2 };
/** Two lips whose directions agree by this cosine are one. */
const SAME_DIRECTION = 0.9;
const LEAST_AGREEMENT = 0.3;

const lipsBySite = new WeakMap<Site, Lip[]>();

/** The edges beside a ledge place: one, or two at a corner, or more on a post. */
export function lipsOf(context: BakeContext, site: Site): Lip[] {
  if (!site.isLedge) return [];
  const lips = lipsBySite.get(site) ?? findLips(context, site);
  lipsBySite.set(site, lips);
  return lips;
}

function findLips(context: BakeContext, { place, point }: Site): Lip[] {
  const lips: Lip[] = [];
  const farthest = 2 * context.layout.cellSize;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (!opensOnAir(context, place, direction)) continue;
    const heading = directionAcross(vec3(), vec3(DIRECTION_X[direction], 0, DIRECTION_Z[direction]));
    const outward = feelForEdge(context, point, heading)?.outward;
    if (!outward || lips.some((lip) => agreement(lip.outward, outward) > SAME_DIRECTION)) continue;
    // The floor may slope on its way to the edge, so the edge is felt for again at its own height.
    const brink = context.standing.brink(point, outward, farthest);
    const lip = feelForEdge(context, brink, outward);
    if (lip && distanceAcross(brink, lip.edge) < FEELER.radius) lips.push({ edge: lip.edge, outward });
  }
  return lips;
}

function feelForEdge({ probe, layout }: BakeContext, point: Vec3, heading: Vec3): Lip | undefined {
  // A ray is not misled by the walls of a shaft or a window. The sphere finds a sheet that is too thin for the ray.
  const underFloor = vec3(point.x, point.y - FEEL_DEPTH, point.z);
  const hit =
    probe.ray(along(underFloor, heading, layout.cellSize), along(underFloor, heading, -FEELER.radius)) ??
    probe.sweep(
      FEELER,
      along(underFloor, heading, layout.cellSize + 1.5 * FEELER.radius),
      along(underFloor, heading, -FEELER.radius),
    );
  if (!hit) return undefined;
  const outward = directionAcross(vec3(), hit.normal);
  if (agreement(outward, heading) < LEAST_AGREEMENT) return undefined;
  const toEdge = agreement(outward, vec3(hit.point.x - point.x, 0, hit.point.z - point.z));
  return { edge: along(point, outward, toEdge), outward };
}

/** The same edge, straight across from a point. */
export function lipInLineWith({ edge, outward }: Lip, point: Vec3): Lip {
  const sideways = vec3(outward.z, 0, -outward.x);
  return { edge: along(edge, sideways, agreement(sideways, vec3(point.x - edge.x, 0, point.z - edge.z))), outward };
}

/** The highest place that lies `metres` out from the lip and more than a step below it. */
export function placeBelow({ graph, layout, profile }: BakeContext, { edge, outward }: Lip, metres: number): number {
  const { y, nextBelow } = graph.places;
  let place = graph.highestIn(cellX(layout, edge.x + outward.x * metres), cellZ(layout, edge.z + outward.z * metres));
  while (place !== NONE && y[place] > edge.y - profile.stepHeight / 2) place = nextBelow[place];
  return place;
}
