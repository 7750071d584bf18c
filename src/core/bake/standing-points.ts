import { Cell } from '../graph/cell-grid.ts';
import { cellCentre, cellY, type GridLayout } from '../graph/layout.ts';
import { PROOF_MARGIN } from '../motor/body-shapes.ts';
import { clamp, copy, length2d, type Vec3, vec3 } from '../vec3.ts';
import type { BakeContext } from './bake-context.ts';
import type { Perch } from './find-perches.ts';
import type { Floor } from './scan-floors.ts';

/** The room that a standing point moves off centre to gain: that of the middle of a 0.8 m door. */
const COMFORTABLE_GAP = 0.1 - PROOF_MARGIN;
const MOST_NUDGES = 4;
/** A contact whose normal leans less than this gives no direction to move away in. */
const LEAST_LEAN = 0.02;
/** Keeps a standing point in its own column in spite of rounding. */
const COLUMN_INSET = 0.002;

const standingPoint = vec3();
const trial = vec3();

/** The clearance with which the body fits anywhere in its cell. More is not measured. */
export function fullClearance({ cellSize }: GridLayout): number {
  return Math.fround(cellSize * Math.SQRT1_2);
}

/** Gives the floor a standing place if the body fits somewhere in its cell, and flags it if only a slide fits. */
export function addFloorPlace(context: BakeContext, floor: Floor): void {
  const { probe, profile, layout, shapes, cells } = context;
  const layer = cellY(layout, floor.height);
  if (floor.headroom < profile.height) {
    cells.set(floor.x, layer, floor.z, Cell.Ground | Cell.SlideOnly);
    return;
  }
  cellCentre(layout, floor.x, layer, floor.z, standingPoint).y = floor.height;
  let clearance = clearanceAt(context, standingPoint);
  const isCovered = clearance < 0 && profile.slideLength > 0 && !probe.nearest(shapes.sliding, standingPoint, 0);
  if (isCovered) cells.set(floor.x, layer, floor.z, Cell.Ground | Cell.SlideOnly);
  if (clearance < COMFORTABLE_GAP) clearance = findRoom(context, standingPoint, layout.cellSize / 2 - COLUMN_INSET);
  if (clearance >= 0) addPlace(context, floor, standingPoint, clearance);
}

/** A perch leaves no room to move, so the body fits on its very point or not at all. */
export function addPerchPlace(context: BakeContext, perch: Perch): void {
  const { profile, layout, cells } = context;
  if (perch.headroom < profile.height) return;
  const clearance = clearanceAt(context, perch.point);
  if (clearance < 0) return;
  cells.set(perch.x, cellY(layout, perch.height), perch.z, Cell.Ground | Cell.Perch);
  addPlace(context, perch, perch.point, clearance);
}

function clearanceAt({ probe, shapes, layout }: BakeContext, feet: Vec3): number {
  return probe.nearest(shapes.standing, feet, fullClearance(layout))?.gap ?? fullClearance(layout);
}

function addPlace({ graph }: BakeContext, floor: Floor, point: Vec3, clearance: number): void {
  const place = graph.addPlace(floor.x, floor.z, point, floor.surface);
  graph.places.headroom[place] = floor.headroom;
  graph.places.clearance[place] = clearance;
}

/** Moves a point on the floor away from what crowds it, by at most `leeway` along X and Z. Returns its clearance. */
export function findRoom(
  { probe, profile, shapes, floor }: BakeContext,
  point: Vec3,
  leeway: number,
  shape = shapes.standing,
): number {
  const { x: startX, z: startZ } = point;
  let bestGap = -Infinity;
  let [lastAwayX, lastAwayZ] = [0, 0];
  copy(trial, point);
  for (let nudge = 0; nudge <= MOST_NUDGES; nudge++) {
    const hit = probe.nearest(shape, trial, COMFORTABLE_GAP);
    const gap = hit?.gap ?? COMFORTABLE_GAP;
    if (gap > bestGap) copy(point, trial);
    bestGap = Math.max(bestGap, gap);
    if (!hit || gap > COMFORTABLE_GAP - COLUMN_INSET) break;
    const lean = length2d(hit.normal.x, hit.normal.z);
    if (lean < LEAST_LEAN) break;
    const [awayX, awayZ] = [hit.normal.x / lean, hit.normal.z / lean];
    // Pushed back by a facing wall, it settles halfway between the two.
    const isSqueezed = awayX * lastAwayX + awayZ * lastAwayZ < -Math.SQRT1_2;
    const push = Math.min(profile.radius, (COMFORTABLE_GAP - gap) / lean) / (isSqueezed ? 2 : 1);
    trial.x = clamp(trial.x + awayX * push, startX - leeway, startX + leeway);
    trial.z = clamp(trial.z + awayZ * push, startZ - leeway, startZ + leeway);
    [lastAwayX, lastAwayZ] = [awayX, awayZ];
    if (!floor.findStraightDown(trial, profile.stepHeight, profile.stepHeight) || !floor.isWalkable) break;
    trial.y = floor.point.y;
  }
  return bestGap;
}
