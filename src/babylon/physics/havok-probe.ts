import type { Scene } from '@babylonjs/core/scene.js';
import type { HavokPhysicsWithBindings } from '@babylonjs/havok';
import type { Task } from '../../core/task.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { type Capsule, type Hit, PLAIN_SURFACE, type Probe, type Surface } from '../../core/world/probe.ts';
import { havokPluginOf } from './havok-plugin.ts';
import { HavokQueries } from './havok-queries.ts';
import { EVERY_LAYER } from './layers.ts';
import { MeshSolids } from './mesh-solids.ts';
import { surfacesOf } from './surfaces.ts';

/** Havok's capsule needs two distinct ends. */
const SHORTEST_CAPSULE_AXIS = 1e-4;

/** Answers navigation's questions from a scene's Havok world. Triggers are ignored. */
export class HavokProbe implements Probe {
  private readonly havok: HavokPhysicsWithBindings;
  private readonly queries: HavokQueries;
  private readonly surfaces: Map<number, Surface>;
  private readonly meshSolids: MeshSolids;
  private readonly shapeIdsBySize = new Map<string, number>();
  private readonly shapeIds = new WeakMap<Capsule, number>();
  private readonly hit: { -readonly [Key in keyof Hit]: Hit[Key] };

  /** Only shapes whose `filterMembershipMask` shares a bit with `layerMask` are seen. */
  constructor(
    scene: Scene,
    private readonly layerMask: number = EVERY_LAYER,
  ) {
    const plugin = havokPluginOf(scene);
    this.havok = plugin._hknp;
    this.queries = new HavokQueries(this.havok, plugin.world[0], layerMask);
    this.surfaces = surfacesOf(scene);
    this.meshSolids = new MeshSolids(scene, layerMask);
    this.hit = { fraction: 0, gap: 0, point: this.queries.point, normal: this.queries.normal, surface: PLAIN_SURFACE };
  }

  ray(from: Vec3, to: Vec3): Hit | undefined {
    return this.queries.castRay(from, to) ? this.lastHit() : undefined;
  }

  sweep(shape: Capsule, from: Vec3, to: Vec3): Hit | undefined {
    return this.queries.castShape(this.shapeId(shape), from, to) ? this.lastHit() : undefined;
  }

  nearest(shape: Capsule, at: Vec3, reach: number): Hit | undefined {
    return this.queries.nearestToShape(this.shapeId(shape), at, reach) ? this.lastHit() : undefined;
  }

  overlaps(centre: Vec3, radius: number): boolean {
    return this.queries.nearestToPoint(centre, radius);
  }

  gap(point: Vec3, reach: number): number {
    return this.queries.nearestToPoint(point, reach) ? this.queries.measure : reach;
  }

  isInsideSolid(point: Vec3): boolean {
    return this.queries.nearestToPoint(point, 0) || this.isInsideMesh(point);
  }

  isInsideMesh(point: Vec3): boolean {
    return this.meshSolids.contains(point);
  }

  *prepare(): Task<void> {
    for (const _ of this.meshSolids.prepare()) yield 0;
  }

  /** Call after a mesh collider is added, moved or removed. Every other query sees such changes by itself. */
  forgetMeshes(): void {
    this.meshSolids.forget();
  }

  dispose(): void {
    for (const id of this.shapeIdsBySize.values()) this.havok.HP_Shape_Release([BigInt(id)]);
    this.shapeIdsBySize.clear();
    this.queries.dispose();
  }

  private lastHit(): Hit {
    const { hit, queries } = this;
    hit.fraction = queries.measure;
    hit.gap = queries.measure;
    hit.surface = this.surfaces.get(queries.bodyId) ?? PLAIN_SURFACE;
    return hit;
  }

  private shapeId(shape: Capsule): number {
    return this.shapeIds.get(shape) ?? this.registerShape(shape);
  }

  private registerShape(shape: Capsule): number {
    const size = `${shape.radius} ${shape.bottom} ${shape.top}`;
    const id = this.shapeIdsBySize.get(size) ?? this.createShape(shape);
    this.shapeIdsBySize.set(size, id);
    this.shapeIds.set(shape, id);
    return id;
  }

  private createShape({ radius, bottom, top }: Capsule): number {
    const [low, high] = [bottom + radius, top - radius];
    const [, id] =
      high - low < SHORTEST_CAPSULE_AXIS
        ? this.havok.HP_Shape_CreateSphere([0, low, 0], radius)
        : this.havok.HP_Shape_CreateCapsule([0, low, 0], [0, high, 0], radius);
    // A shape query takes its filter from the shape.
    this.havok.HP_Shape_SetFilterInfo(id, [EVERY_LAYER, this.layerMask]);
    return Number(id[0]);
  }
}
