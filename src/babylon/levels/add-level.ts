import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Bounds } from '../../core/vec3.ts';
import { boundsOf, type Triangles } from '../../core/world/geometry/triangles.ts';
import type { Surface } from '../../core/world/probe.ts';
import { addMesh, type Collider } from '../physics/colliders.ts';
import { MOVING_LAYER } from '../physics/layers.ts';
import { VoxelColliders } from '../voxels/voxel-colliders.ts';
import type { LevelFile, LevelPart } from './level-file.ts';
import { merged, transformed } from './parts.ts';
import type { Tag } from './tags.ts';

export interface AddedLevel {
  /** Tight around the colliders, with no room added for a body on top. */
  bounds: Bounds;
  barriers: Barrier[];
  dispose(): void;
}

/** Both slow a body down, so routes go round them. */
export const HAZARD_SURFACES = {
  fire: { name: 'fire', speed: 0.5 },
  quicksand: { name: 'quicksand', speed: 0.35 },
} as const satisfies Record<string, Surface>;

/** A hazard is often a sheet laid right on the floor. Raised this much, it is what the feet touch. */
export const HAZARD_LIFT = 0.02;

/** A gate or a breakable thing: solid at some times, and gone at others. */
export class Barrier {
  readonly bounds: Bounds;
  private readonly triangles: Triangles;
  private collider: Collider | undefined;

  constructor(
    private readonly scene: Scene,
    readonly tag: Tag,
    readonly parts: readonly LevelPart[],
  ) {
    this.triangles = merged(parts);
    this.bounds = boundsOf(this.triangles);
    this.isOpen = tag.isOpen ?? false;
  }

  get isOpen(): boolean {
    return this.collider === undefined;
  }

  set isOpen(isOpen: boolean) {
    this.collider?.dispose();
    this.collider = isOpen ? undefined : addMesh(this.scene, this.triangles, { layers: MOVING_LAYER });
  }
}

export function partsOf(level: LevelFile, tag: Tag | undefined): LevelPart[] {
  return level.parts.filter((part) => part.tag === tag);
}

/** Adds a level's solid parts and blocks to a right-handed scene, as static colliders with nothing to draw. */
export function addLevel(scene: Scene, level: LevelFile): AddedLevel {
  const fixed = partsOf(level, undefined);
  const colliders: Array<{ dispose(): void }> = fixed.length > 0 ? [addMesh(scene, merged(fixed))] : [];
  const barriers: Barrier[] = [];
  if (level.blocks) colliders.push(new VoxelColliders(scene, level.blocks));
  for (const tag of level.tags) {
    if (tag.role === 'gate' || tag.role === 'breakable') barriers.push(new Barrier(scene, tag, partsOf(level, tag)));
    if (tag.role !== 'fire' && tag.role !== 'quicksand') continue;
    const lifted = partsOf(level, tag).map((part) => transformed(part, Matrix.Translation(0, HAZARD_LIFT, 0)));
    colliders.push(addMesh(scene, merged(lifted), { surface: HAZARD_SURFACES[tag.role] }));
  }
  return {
    bounds: level.bounds,
    barriers,
    dispose(): void {
      for (const collider of colliders) collider.dispose();
      for (const barrier of barriers) barrier.isOpen = true;
    },
  };
}
