// Havok works in single precision, and finds nothing far from its origin. So space is cut into cubes, each with a
// Havok world whose origin is its middle. The first is round the true origin, and most levels need no other.
import type { HP_WorldId } from '@babylonjs/havok';
import { along, type Bounds, intersects, type Vec3, vec3 } from '../core/vec3.ts';
import { BoundsIndex } from '../core/world/geometry/bounds-index.ts';
import type { Pose } from '../core/world/geometry/pose.ts';
import type { Surface } from '../core/world/probe.ts';
import { addBody, createBody, releaseBody, removeBody } from './bodies.ts';
import { originNear, REGION_METRES } from './origins.ts';
import type { ProbedRegion, ProbedSpace } from './probe.ts';
import type { Havok } from './shapes.ts';

/** What a region makes a body of. None of it may change between `add` and `remove`. */
export interface Placed {
  /** Bodies join a region in this order. */
  readonly serial: number;
  readonly shapeId: bigint;
  readonly solid: { readonly pose: Pose; readonly surface: Surface };
  bounds(): Bounds;
}

/** A region has the solids that come this near to its cube. Half is for a cast's length, half for what is cast. */
const MARGIN_METRES = 128;
const HALF_WITH_MARGIN = REGION_METRES / 2 + MARGIN_METRES;
/** What lies this near to a region's origin is in no other. */
const CORE_METRES = REGION_METRES / 2 - MARGIN_METRES;
/** A solid that reaches into more regions is vast: they are made for it only where there are queries. */
const MOST_REGIONS_OF_A_SOLID = 8;
/** Of those that have only vast solids. Each takes 300 KB. */
const MOST_SPARE_REGIONS = 32;
const ONES = vec3(1, 1, 1);

class Region implements ProbedRegion {
  readonly id: HP_WorldId;
  readonly castReach = (REGION_METRES + MARGIN_METRES) / 2;
  /** By Havok's body id. */
  readonly surfaces = new Map<number, Surface>();
  readonly bodyIds = new Map<Placed, bigint>();

  constructor(
    private readonly havok: Havok,
    readonly origin: Vec3,
  ) {
    this.id = havok.HP_World_Create()[1];
  }

  add(placed: Placed): void {
    if (this.bodyIds.has(placed)) return;
    const bodyId = createBody(this.havok, placed.shapeId);
    addBody(this.havok, this, bodyId, placed.solid.pose);
    this.bodyIds.set(placed, bodyId);
    this.surfaces.set(Number(bodyId), placed.solid.surface);
  }

  remove(placed: Placed): void {
    const bodyId = this.bodyIds.get(placed);
    if (bodyId === undefined) return;
    removeBody(this.havok, this, bodyId);
    releaseBody(this.havok, bodyId);
    this.bodyIds.delete(placed);
    this.surfaces.delete(Number(bodyId));
  }

  dispose(): void {
    for (const placed of this.bodyIds.keys()) this.remove(placed);
    this.havok.HP_World_Release(this.id);
  }
}

/** Solids anywhere, in as many Havok worlds as they need. Which one answers a query depends only on its position. */
export class Regions<Item extends Placed> implements ProbedSpace {
  private readonly index = new BoundsIndex<Item>();
  private readonly regions = new Map<string, Region>();
  private last: Region | undefined;

  /** If it `isLazy`, no region is made until there is a query in it. */
  constructor(
    private readonly havok: Havok,
    private readonly isLazy = false,
  ) {}

  add(item: Item): void {
    const bounds = item.bounds();
    this.index.add(item, bounds);
    const { last } = this;
    if (last && isInCube(bounds.min, last.origin, CORE_METRES) && isInCube(bounds.max, last.origin, CORE_METRES)) {
      last.add(item);
      return;
    }
    const origins = this.isLazy ? undefined : originsOf(bounds);
    // Filling a region as its solids come spares the first query there from doing it all at once.
    for (const origin of origins ?? []) (this.regions.get(keyOf(origin)) ?? this.make(origin)).add(item);
    if (!origins) for (const region of this.regions.values()) if (reaches(bounds, region.origin)) region.add(item);
  }

  remove(item: Item): void {
    this.index.remove(item, item.bounds());
    for (const region of this.regions.values()) region.remove(item);
  }

  /** In no fixed order. */
  within(bounds: Bounds): Item[] {
    return this.index.within(bounds);
  }

  regionAt(point: Vec3, reach: number): Region | undefined {
    const { last } = this;
    if (last && reach <= MARGIN_METRES / 2 && isInCube(point, last.origin, REGION_METRES / 2)) return last;
    return this.find(point, reach);
  }

  isEmptyBetween(from: Vec3, to: Vec3): boolean {
    const min = vec3(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.min(from.z, to.z));
    const max = vec3(Math.max(from.x, to.x), Math.max(from.y, to.y), Math.max(from.z, to.z));
    const reach = MARGIN_METRES / 2;
    return this.within({ min: along(min, ONES, -reach), max: along(max, ONES, reach) }).length === 0;
  }

  dispose(): void {
    for (const [key, region] of this.regions) this.free(key, region);
  }

  private find(point: Vec3, reach: number): Region | undefined {
    const origin = originNear(point);
    const extra = reach > MARGIN_METRES / 2 ? this.within(cubeRound(point, reach)) : [];
    let region = this.regions.get(keyOf(origin));
    if (!region && extra.length + this.within(cubeRound(origin, HALF_WITH_MARGIN)).length === 0) return undefined;
    region ??= this.make(origin);
    for (const item of inOrder(extra)) region.add(item);
    this.last = region;
    return region;
  }

  private make(origin: Vec3): Region {
    this.freeUnused();
    const region = new Region(this.havok, origin);
    for (const item of inOrder(this.within(cubeRound(origin, HALF_WITH_MARGIN)))) region.add(item);
    this.regions.set(keyOf(origin), region);
    this.last = region;
    return region;
  }

  /** Not done as soon as a region is empty, since that is so whenever its only solid is being moved. */
  private freeUnused(): void {
    const spare = [...this.regions].filter(([, region]) => hasOnlyVastSolids(region));
    for (const [at, [key, region]] of spare.entries()) {
      if (region.bodyIds.size === 0 || at < spare.length - MOST_SPARE_REGIONS) this.free(key, region);
    }
  }

  private free(key: string, region: Region): void {
    region.dispose();
    this.regions.delete(key);
    this.last = undefined;
  }
}

function hasOnlyVastSolids(region: Region): boolean {
  for (const placed of region.bodyIds.keys()) if (originsOf(placed.bounds())) return false;
  return true;
}

/** Of the regions that a solid reaches into. Undefined if it is vast. */
function originsOf({ min, max }: Bounds): Vec3[] | undefined {
  const [first, last] = [originNear(along(min, ONES, -MARGIN_METRES)), originNear(along(max, ONES, MARGIN_METRES))];
  const origins: Vec3[] = [];
  for (let x = first.x; x <= last.x; x += REGION_METRES) {
    for (let y = first.y; y <= last.y; y += REGION_METRES) {
      for (let z = first.z; z <= last.z; z += REGION_METRES) {
        if (origins.push(vec3(x, y, z)) > MOST_REGIONS_OF_A_SOLID) return undefined;
      }
    }
  }
  return origins;
}

function reaches(bounds: Bounds, origin: Vec3): boolean {
  return intersects(bounds, cubeRound(origin, HALF_WITH_MARGIN));
}

function isInCube(point: Vec3, origin: Vec3, half: number): boolean {
  return (
    Math.abs(point.x - origin.x) < half && Math.abs(point.y - origin.y) < half && Math.abs(point.z - origin.z) < half
  );
}

function cubeRound(middle: Vec3, half: number): Bounds {
  return { min: along(middle, ONES, -half), max: along(middle, ONES, half) };
}

function inOrder<Item extends Placed>(items: Item[]): Item[] {
  return items.sort((a, b) => a.serial - b.serial);
}

function keyOf({ x, y, z }: Vec3): string {
  return `${x} ${y} ${z}`;
}
