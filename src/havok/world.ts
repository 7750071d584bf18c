import type { Bounds } from '../core/vec3.ts';
import { MeshInteriors, type PlacedMesh } from '../core/world/geometry/mesh-interiors.ts';
import type { Pose } from '../core/world/geometry/pose.ts';
import type { Solid } from '../core/world/solid.ts';
import { HavokProbe } from './probe.ts';
import { type Placed, Regions } from './regions.ts';
import { acquireShape, boundsOfShape, type Havok, releaseShape } from './shapes.ts';
import { compareSolids } from './solid-order.ts';

/** Solids for queries, at any distance from the origin. It is never stepped, and its probe sees each change at once. */
export class HavokWorld {
  readonly probe: HavokProbe;
  /** Has the colliders that are enabled. */
  readonly regions: Regions<Collider>;
  readonly interiors = new MeshInteriors();
  readonly colliders = new Set<Collider>();
  /** Called for each collider that is disposed, while its shape can still be read. */
  onRemove: ((solid: Solid) => void) | undefined;
  private addedCount = 0;
  private isDisposed = false;

  /** `isLazy` is for a world that may never be asked anything. */
  constructor(
    readonly havok: Havok,
    isLazy = false,
  ) {
    this.regions = new Regions(havok, isLazy);
    this.probe = new HavokProbe(havok, this.regions, this.interiors);
  }

  /** `bounds` saves measuring the solid, if another world has done so. */
  add(solid: Solid, bounds?: Bounds): Collider {
    return new Collider(this, this.addedCount++, solid, bounds);
  }

  /** The enabled solids whose bounds meet these, as they lie now. Their order does not depend on when each came. */
  solidsIn(bounds: Bounds): Solid[] {
    const found = this.regions.within(bounds).map((collider) => ({ solid: collider.solid, bounds: collider.bounds() }));
    return found.sort((a, b) => compareSolids(this.havok, a, b)).map(({ solid }) => solid);
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    for (const collider of this.colliders) collider.dispose();
    this.probe.dispose();
    this.regions.dispose();
  }
}

/** A solid in a world. */
export class Collider implements Placed {
  readonly shapeId: bigint;
  /** Defined while it is enabled. */
  private meshes: PlacedMesh[] | undefined;

  constructor(
    private readonly world: HavokWorld,
    readonly serial: number,
    public solid: Solid,
    private knownBounds: Bounds | undefined,
  ) {
    [this.shapeId] = acquireShape(world.havok, solid.shape);
    world.colliders.add(this);
    this.setEnabled(true);
  }

  bounds(): Bounds {
    this.knownBounds ??= boundsOfShape(this.world.havok, [this.shapeId], this.solid.pose);
    return this.knownBounds;
  }

  /** Whether queries see it. */
  setEnabled(isEnabled: boolean): void {
    const { regions, interiors } = this.world;
    if (isEnabled && !this.meshes) {
      regions.add(this);
      this.meshes = interiors.add(this.solid.shape, this.solid.pose);
    } else if (!isEnabled && this.meshes) {
      regions.remove(this);
      interiors.remove(this.meshes);
      this.meshes = undefined;
    }
  }

  /** Havok's queries see a moved body only after a step, or after it rejoins the world, which is far cheaper. */
  moveTo(pose: Pose): void {
    const wasEnabled = this.meshes !== undefined;
    this.setEnabled(false);
    this.solid = { ...this.solid, pose };
    this.knownBounds = undefined;
    this.setEnabled(wasEnabled);
  }

  dispose(): void {
    if (!this.world.colliders.delete(this)) return;
    this.world.onRemove?.(this.solid);
    this.setEnabled(false);
    releaseShape(this.world.havok, this.solid.shape);
  }
}
