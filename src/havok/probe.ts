import type { Task } from '../core/task.ts';
import { lerp, type Vec3, vec3 } from '../core/vec3.ts';
import { type Capsule, type Hit, PLAIN_SURFACE, type Probe, type Surface } from '../core/world/probe.ts';
import { EVERY_LAYER, HavokQueries, type ShiftedWorld } from './queries.ts';
import type { Havok } from './shapes.ts';

/** A Havok world, and what Havok itself does not know of it. */
export interface ProbedRegion extends ShiftedWorld {
  /** It has all that a cast can meet which stays this near to the origin, along each axis. */
  readonly castReach: number;
  /** By Havok's body id. */
  readonly surfaces: ReadonlyMap<number, Surface>;
}

export interface ProbedSpace {
  /** One that has all that lies within `reach` of the point. It may be undefined if nothing does. */
  regionAt(point: Vec3, reach: number): ProbedRegion | undefined;
  /** True only if no cast between the points can meet anything. */
  isEmptyBetween(from: Vec3, to: Vec3): boolean;
}

export interface Interiors {
  contains(point: Vec3): boolean;
  prepare(): Task<unknown>;
}

/** A cast that leaves its region is cut into pieces, but none shorter than this share of it. */
const LEAST_PIECE = 2 ** -40;
/** Havok's capsule needs two distinct ends. */
const SHORTEST_CAPSULE_AXIS = 1e-4;

/** Answers navigation's questions from Havok's worlds. Triggers are ignored. Once disposed, it finds nothing. */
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
    private readonly space: ProbedSpace,
    private readonly interiors: Interiors,
    private readonly layerMask: number = EVERY_LAYER,
  ) {
    this.queries = new HavokQueries(havok, layerMask);
    this.hit = { fraction: 0, gap: 0, point: this.queries.point, normal: this.queries.normal, surface: PLAIN_SURFACE };
  }

  ray(from: Vec3, to: Vec3): Hit | undefined {
    return this.cast(undefined, from, to, 1);
  }

  sweep(shape: Capsule, from: Vec3, to: Vec3): Hit | undefined {
    return this.cast(shape, from, to, 1);
  }

  nearest(shape: Capsule, at: Vec3, reach: number): Hit | undefined {
    const region = this.regionAt(at, reach);
    const isHit = region && this.queries.nearestToShape(region, this.shapeId(shape), at, reach);
    return isHit ? this.lastHit(region) : undefined;
  }

  overlaps(centre: Vec3, radius: number): boolean {
    const region = this.regionAt(centre, radius);
    return region !== undefined && this.queries.nearestToPoint(region, centre, radius);
  }

  gap(point: Vec3, reach: number): number {
    return this.overlaps(point, reach) ? this.queries.measure : reach;
  }

  isInsideSolid(point: Vec3): boolean {
    return this.overlaps(point, 0) || this.isInsideMesh(point);
  }

  isInsideMesh(point: Vec3): boolean {
    return this.interiors.contains(point);
  }

  *prepare(): Task<void> {
    for (const _ of this.interiors.prepare()) yield 0;
  }

  dispose(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    for (const id of this.shapeIdsBySize.values()) this.havok.HP_Shape_Release([BigInt(id)]);
    this.shapeIdsBySize.clear();
    this.queries.dispose();
  }

  private regionAt(point: Vec3, reach: number): ProbedRegion | undefined {
    return this.isOpen ? this.space.regionAt(point, reach) : undefined;
  }

  /** A ray if there is no shape. `share` is how much of the whole cast this is. */
  private cast(shape: Capsule | undefined, from: Vec3, to: Vec3, share: number): Hit | undefined {
    const region = this.regionAt(from, 0);
    if (!region || !isInReach(region, to)) return this.castByHalves(shape, from, to, share);
    const { queries } = this;
    const isHit = shape ? queries.castShape(region, this.shapeId(shape), from, to) : queries.castRay(region, from, to);
    return isHit ? this.lastHit(region) : undefined;
  }

  private castByHalves(shape: Capsule | undefined, from: Vec3, to: Vec3, share: number): Hit | undefined {
    const middle = lerp(vec3(), from, to, 0.5);
    if (!this.isOpen || share < LEAST_PIECE || !Number.isFinite(middle.x + middle.y + middle.z)) return undefined;
    if (this.space.isEmptyBetween(from, to)) return undefined;
    if (this.cast(shape, from, middle, share / 2)) this.hit.fraction /= 2;
    else if (this.cast(shape, middle, to, share / 2)) this.hit.fraction = (1 + this.hit.fraction) / 2;
    else return undefined;
    return this.hit;
  }

  private lastHit(region: ProbedRegion): Hit {
    const { hit, queries } = this;
    hit.fraction = queries.measure;
    hit.gap = queries.measure;
    hit.surface = region.surfaces.get(queries.bodyId) ?? PLAIN_SURFACE;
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

function isInReach({ origin, castReach }: ProbedRegion, { x, y, z }: Vec3): boolean {
  return (
    Math.abs(x - origin.x) <= castReach && Math.abs(y - origin.y) <= castReach && Math.abs(z - origin.z) <= castReach
  );
}
