import type { HP_BodyId, HP_ShapeId, HP_WorldId } from '@babylonjs/havok';
import type { Bounds } from '../core/vec3.ts';
import { BoundsIndex } from '../core/world/geometry/bounds-index.ts';
import { MeshInteriors, type PlacedMesh } from '../core/world/geometry/mesh-interiors.ts';
import type { Pose } from '../core/world/geometry/pose.ts';
import type { Surface } from '../core/world/probe.ts';
import type { Solid } from '../core/world/solid.ts';
import { HavokProbe } from './probe.ts';
import { acquireShape, boundsOfShape, type Havok, releaseShape, toTransform } from './shapes.ts';
import { compareSolids } from './solid-order.ts';

/** A Havok world for queries. It is never stepped, and its probe sees each change at once. */
export class HavokWorld {
  readonly probe: HavokProbe;
  readonly id: HP_WorldId;
  /** By Havok's body id. */
  readonly surfaces = new Map<number, Surface>();
  readonly interiors = new MeshInteriors();
  readonly colliders = new Set<Collider>();
  /** Those that are enabled. */
  readonly index = new BoundsIndex<Collider>();
  /** Called for each collider that is disposed, while its shape can still be read. */
  onRemove: ((solid: Solid) => void) | undefined;

  constructor(readonly havok: Havok) {
    this.id = havok.HP_World_Create()[1];
    this.probe = new HavokProbe(havok, this);
  }

  add(solid: Solid): Collider {
    return new Collider(this, solid);
  }

  /** The enabled solids whose bounds meet these, as they lie now. Their order does not depend on when each came. */
  solidsIn(bounds: Bounds): Solid[] {
    const found = this.index.within(bounds).map((collider) => ({ solid: collider.solid, bounds: collider.bounds() }));
    return found.sort((a, b) => compareSolids(this.havok, a, b)).map(({ solid }) => solid);
  }

  dispose(): void {
    for (const collider of this.colliders) collider.dispose();
    this.probe.dispose();
    this.havok.HP_World_Release(this.id);
  }
}

/** A solid in a world. */
export class Collider {
  private readonly bodyId: HP_BodyId;
  private readonly shapeId: HP_ShapeId;
  private knownBounds: Bounds | undefined;
  /** Defined while the body is in the world. */
  private meshes: PlacedMesh[] | undefined;

  constructor(
    private readonly world: HavokWorld,
    public solid: Solid,
  ) {
    const { havok } = world;
    this.shapeId = acquireShape(havok, solid.shape);
    this.bodyId = havok.HP_Body_Create()[1];
    havok.HP_Body_SetMotionType(this.bodyId, havok.MotionType.STATIC);
    havok.HP_Body_SetShape(this.bodyId, this.shapeId);
    world.colliders.add(this);
    world.surfaces.set(Number(this.bodyId[0]), solid.surface);
    this.setEnabled(true);
  }

  bounds(): Bounds {
    this.knownBounds ??= boundsOfShape(this.world.havok, this.shapeId, this.solid.pose);
    return this.knownBounds;
  }

  /** Whether queries see it. */
  setEnabled(isEnabled: boolean): void {
    const { havok, id, index, interiors } = this.world;
    if (isEnabled && !this.meshes) {
      havok.HP_Body_SetQTransform(this.bodyId, toTransform(this.solid.pose));
      havok.HP_World_AddBody(id, this.bodyId, false);
      this.meshes = interiors.add(this.solid.shape, this.solid.pose);
      index.add(this, this.bounds());
    } else if (!isEnabled && this.meshes) {
      havok.HP_World_RemoveBody(id, this.bodyId);
      interiors.remove(this.meshes);
      index.remove(this, this.bounds());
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
    const { havok, colliders, surfaces } = this.world;
    if (!colliders.delete(this)) return;
    this.world.onRemove?.(this.solid);
    this.setEnabled(false);
    surfaces.delete(Number(this.bodyId[0]));
    havok.HP_Body_Release(this.bodyId);
    releaseShape(havok, this.solid.shape);
  }
}
