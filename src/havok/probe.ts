import type { HP_WorldId } from '@babylonjs/havok';
import type { Task } from '../core/task.ts';
import type { Vec3 } from '../core/vec3.ts';
import { type Capsule, type Hit, PLAIN_SURFACE, type Probe, type Surface } from '../core/world/probe.ts';
import { EVERY_LAYER, HavokQueries } from './queries.ts';
import type { Havok } from './shapes.ts';

/** A Havok world, and what Havok itself does not know of its bodies. */
export interface ProbedWorld {
  readonly id: HP_WorldId;
  /** By Havok's body id. */
  readonly surfaces: ReadonlyMap<number, Surface>;
  readonly interiors: { contains(point: Vec3): boolean; prepare(): Task<unknown> };
}

/** Havok's capsule needs two distinct ends. */
const SHORTEST_CAPSULE_AXIS = 1e-4;

/** Answers navigation's questions from a Havok world. Triggers are ignored. Once disposed, it finds nothing. */
export class HavokProbe implements Probe {
  private readonly queries: HavokQueries;
  private readonly shapeIdsBySize = new Map<string, number>();
  private readonly shapeIds = new WeakMap<Capsule, number>();
  private readonly hit: { -readonly [Key in keyof Hit]: Hit[Key] };
  /** Users keep probes, and a query on a world that has been freed would corrupt Havok for the whole page. */
  private isOpen = true;

  /** Only shapes whose `filterMembershipMask` shares a bit with `layerMask` are seen. */
  constructor(
    private readonly havok: Havok,
    private readonly world: ProbedWorld,
    private readonly layerMask: number = EVERY_LAYER,
  ) {
    this.queries = new HavokQueries(havok, world.id[0], layerMask);
    this.hit = { fraction: 0, gap: 0, point: this.queries.point, normal: this.queries.normal, surface: PLAIN_SURFACE };
  }

  ray(from: Vec3, to: Vec3): Hit | undefined {
    return this.isOpen && this.queries.castRay(from, to) ? this.lastHit() : undefined;
  }

  sweep(shape: Capsule, from: Vec3, to: Vec3): Hit | undefined {
    return this.isOpen && this.queries.castShape(this.shapeId(shape), from, to) ? this.lastHit() : undefined;
  }

  nearest(shape: Capsule, at: Vec3, reach: number): Hit | undefined {
    return this.isOpen && this.queries.nearestToShape(this.shapeId(shape), at, reach) ? this.lastHit() : undefined;
  }

  overlaps(centre: Vec3, radius: number): boolean {
    return this.isOpen && this.queries.nearestToPoint(centre, radius);
  }

  gap(point: Vec3, reach: number): number {
    return this.isOpen && this.queries.nearestToPoint(point, reach) ? this.queries.measure : reach;
  }

  isInsideSolid(point: Vec3): boolean {
    return this.overlaps(point, 0) || this.isInsideMesh(point);
  }

  isInsideMesh(point: Vec3): boolean {
    return this.world.interiors.contains(point);
  }

  *prepare(): Task<void> {
    for (const _ of this.world.interiors.prepare()) yield 0;
  }

  dispose(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    for (const id of this.shapeIdsBySize.values()) this.havok.HP_Shape_Release([BigInt(id)]);
    this.shapeIdsBySize.clear();
    this.queries.dispose();
  }

  private lastHit(): Hit {
    const { hit, queries } = this;
    hit.fraction = queries.measure;
    hit.gap = queries.measure;
    hit.surface = this.world.surfaces.get(queries.bodyId) ?? PLAIN_SURFACE;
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
