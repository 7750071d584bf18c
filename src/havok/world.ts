import type { HP_BodyId, HP_ShapeId, HP_WorldId } from '@babylonjs/havok';
import type { Bounds } from '../core/vec3.ts';
import { MeshInteriors, type PlacedMesh } from '../core/world/geometry/mesh-interiors.ts';
import type { Pose } from '../core/world/geometry/pose.ts';
import type { Surface } from '../core/world/probe.ts';
import type { Solid } from '../core/world/solid.ts';
import { HavokProbe } from './probe.ts';
import { acquireShape, boundsOfShape, type Havok, releaseShape, toTransform } from './shapes.ts';

/** A Havok world for queries. It is never stepped, and its probe sees each change at once. */
export class HavokWorld {
  readonly probe: HavokProbe;
  readonly id: HP_WorldId;
  /** By Havok's body id. */
  readonly surfaces = new Map<number, Surface>();
  readonly interiors = new MeshInteriors();
  readonly colliders = new Set<Collider>();

  constructor(readonly havok: Havok) {
    this.id = havok.HP_World_Create()[1];
    this.probe = new HavokProbe(havok, this);
  }

  add(solid: Solid): Collider {
    return new Collider(this, solid);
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
  private pose: Pose;
  /** Defined while the body is in the world. */
  private meshes: PlacedMesh[] | undefined;

  constructor(
    private readonly world: HavokWorld,
    private readonly solid: Solid,
  ) {
    const { havok } = world;
    this.pose = solid.pose;
    this.shapeId = acquireShape(havok, solid.shape);
    this.bodyId = havok.HP_Body_Create()[1];
    havok.HP_Body_SetMotionType(this.bodyId, havok.MotionType.STATIC);
    havok.HP_Body_SetShape(this.bodyId, this.shapeId);
    world.colliders.add(this);
    world.surfaces.set(Number(this.bodyId[0]), solid.surface);
    this.setEnabled(true);
  }

  bounds(): Bounds {
    return boundsOfShape(this.world.havok, this.shapeId, this.pose);
  }

  /** Whether queries see it. */
  setEnabled(isEnabled: boolean): void {
    const { havok, id, interiors } = this.world;
    if (isEnabled && !this.meshes) {
      havok.HP_Body_SetQTransform(this.bodyId, toTransform(this.pose));
      havok.HP_World_AddBody(id, this.bodyId, false);
      this.meshes = interiors.add(this.solid.shape, this.pose);
    } else if (!isEnabled && this.meshes) {
      havok.HP_World_RemoveBody(id, this.bodyId);
      interiors.remove(this.meshes);
      this.meshes = undefined;
    }
  }

  /** Havok's queries see a moved body only after a step, or after it rejoins the world, which is far cheaper. */
  moveTo(pose: Pose): void {
    const wasEnabled = this.meshes !== undefined;
    this.setEnabled(false);
    this.pose = pose;
    this.setEnabled(wasEnabled);
  }

  dispose(): void {
    const { havok, colliders, surfaces } = this.world;
    if (!colliders.delete(this)) return;
    this.setEnabled(false);
    surfaces.delete(Number(this.bodyId[0]));
    havok.HP_Body_Release(this.bodyId);
    releaseShape(havok, this.solid.shape);
  }
}
