import type { Scene } from '@babylonjs/core/scene.js';
import { vec3 } from 'hotfoot/math';
import { addBox, addHull, type Collider, type ColliderOptions } from '../../babylon/physics/colliders.ts';
import { middle, span } from './frame.ts';
import type { Piece } from './layout.ts';
import { type Solid, solidsOf } from './solids.ts';

export interface LayoutColliders {
  dispose(): void;
}

function addSolid(scene: Scene, solid: Solid, options: ColliderOptions): Collider {
  if (Array.isArray(solid)) return addHull(scene, solid, options);
  const { x, y, z } = solid;
  const box = { centre: vec3(middle(x), middle(y), middle(z)), size: vec3(span(x), span(y), span(z)) };
  return addBox(scene, box, options);
}

function checkPiece({ kind, x, y, z }: Piece): void {
  if ([x, y, z].every((range) => span(range) > 0 && Number.isFinite(span(range)))) return;
  throw new RangeError(`The ${kind} at x [${x}], y [${y}], z [${z}] needs ranges that run from low to high.`);
}

/** Makes the pieces solid. `layers` is as for any collider: every layer by default. */
export function addLayoutColliders(scene: Scene, pieces: readonly Piece[], layers?: number): LayoutColliders {
  for (const piece of pieces) checkPiece(piece);
  const colliders = pieces.flatMap((piece) =>
    solidsOf(piece).map((solid) => addSolid(scene, solid, { surface: piece.surface, layers })),
  );
  return {
    dispose(): void {
      for (const collider of colliders.splice(0)) collider.dispose();
    },
  };
}
