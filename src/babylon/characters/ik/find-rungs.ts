import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { agreement, directionOf, distance, type Vec3 } from '../../../core/vec3.ts';
import { thinnestHeading } from '../../physics/ladders.ts';
import { meshesOf, placementsOf, trianglesOf } from '../../physics/nodes.ts';
import { toWorldPoint } from '../../physics/world-positions.ts';

/** In metres. Anything taller is a board or a pole. */
const THICKEST_RUNG = 0.2;
/** A ladder that has a rung this near is the one being climbed. */
const NEAR_METRES = 1.5;
/** Parts of a rung that are this near each other in height are one. */
const TOUCHING = 0.005;

const known = new WeakMap<TransformNode, { pose: string; rungs: readonly Vector3[] }>();

/** The middles of the rungs of the ladder nearest a point, from the lowest up. None if its meshes show no rungs. */
export function rungsNear(ladders: Iterable<TransformNode>, point: Vec3): readonly Vector3[] {
  let nearest = { metres: NEAR_METRES, rungs: [] as readonly Vector3[] };
  for (const ladder of ladders) {
    if (ladder.isDisposed()) continue;
    const pose = ladder.computeWorldMatrix(true).m.toString();
    const cached = known.get(ladder);
    const rungs = cached?.pose === pose ? cached.rungs : findRungs(ladder);
    known.set(ladder, { pose, rungs });
    const metres = Math.min(...rungs.map((rung) => distance(rung, point)));
    if (metres < nearest.metres) nearest = { metres, rungs };
  }
  return nearest.rungs;
}

/** Cuts the ladder down its middle, between the rails. Each small piece that is cut is a rung. */
function findRungs(ladder: TransformNode): Vector3[] {
  const corners = meshesOf(ladder).flatMap((mesh) => {
    const { positions, indices } = trianglesOf(mesh);
    const local = Array.from(indices, (index) => Vector3.FromArray(positions, 3 * index));
    return placementsOf(mesh).flatMap((placement) => local.map((at) => toWorldPoint(placement, at)));
  });
  if (corners.length === 0) return [];
  const aside = directionOf(thinnestHeading(corners) + Math.PI / 2);
  const offsets = corners.map((corner) => agreement(corner, aside));
  const middle = (offsets.reduce((a, b) => Math.min(a, b)) + offsets.reduce((a, b) => Math.max(a, b))) / 2;

  const cuts: Array<{ min: Vector3; max: Vector3 }> = [];
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b] = [0, 1, 2].flatMap((edge) => {
      const [from, to] = [first + edge, first + ((edge + 1) % 3)];
      if (offsets[from] < middle === offsets[to] < middle) return [];
      return Vector3.Lerp(corners[from], corners[to], (middle - offsets[from]) / (offsets[to] - offsets[from]));
    });
    if (a) cuts.push({ min: Vector3.Minimize(a, b), max: Vector3.Maximize(a, b) });
  }
  const pieces: typeof cuts = [];
  for (const cut of cuts.sort((a, b) => a.min.y - b.min.y)) {
    const last = pieces.at(-1);
    if (!last || cut.min.y > last.max.y + TOUCHING) {
      pieces.push(cut);
    } else {
      last.min.minimizeInPlace(cut.min);
      last.max.maximizeInPlace(cut.max);
    }
  }
  return pieces.filter(({ min, max }) => max.y - min.y < THICKEST_RUNG).map(({ min, max }) => Vector3.Center(min, max));
}
