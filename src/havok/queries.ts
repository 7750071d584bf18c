import type { HavokPhysicsWithBindings, HP_WorldId } from '@babylonjs/havok';
import { set, type Vec3, vec3 } from '../core/vec3.ts';

/** As a shape's `filterMembershipMask`, or as a query's mask. */
export const EVERY_LAYER = 0xffffffff;

/** A Havok world, and the point from which its positions are measured. */
export interface ShiftedWorld {
  readonly id: HP_WorldId;
  readonly origin: Vec3;
}

type Query = (world: bigint, collector: bigint, input: number) => number;
type ReadResult = (collector: bigint, index: number, output: number) => number;

/** The module's plain C entry points, which its typings leave out. They take pointers into its heap. */
interface EntryPoints {
  _HP_World_CastRayWithCollector: Query;
  _HP_World_ShapeCastWithCollector: Query;
  _HP_World_ShapeProximityWithCollector: Query;
  _HP_World_PointProximityWithCollector: Query;
  _HP_QueryCollector_GetNumHits: (collector: bigint, output: number) => number;
  _HP_QueryCollector_GetCastRayResult: ReadResult;
  _HP_QueryCollector_GetShapeCastResult: ReadResult;
  _HP_QueryCollector_GetShapeProximityResult: ReadResult;
  _HP_QueryCollector_GetPointProximityResult: ReadResult;
}

// Where each field lies in Havok's structs, in 4-byte words. The order is that of the tuples in HavokPhysics.d.ts.
// `flags` is "hit triggers", and the 8-byte id of a body to ignore follows it; both stay 0.
const RAY = { from: 0, to: 3, filter: 6, flags: 8 };
const POINT = { at: 0, reach: 3, filter: 4, flags: 6 };
const SWEEP = { shape: 0, rotation: 2, from: 6, to: 9, flags: 12 };
const PROXIMITY = { shape: 0, at: 2, rotation: 5, reach: 9, flags: 10 };
const RESULT = { measure: 0, onlyContact: 2, secondContact: 18 };
const CONTACT = { body: 0, point: 8, normal: 11 };
const FLAG_WORDS = 4;
const STRUCT_WORDS = 40;
const WORD_BYTES = 4;

/**
 * Havok's four world queries, called through its C entry points. The JavaScript bindings build a dozen arrays for
 * each call; this way is five to nine times faster and allocates nothing. Each query says whether it hit, and leaves
 * the details in the fields below.
 */
export class HavokQueries {
  /** The fraction of a cast, or the gap of a proximity query. */
  measure = 0;
  bodyId = 0;
  readonly point = vec3();
  readonly normal = vec3();
  private readonly havok: HavokPhysicsWithBindings & EntryPoints;
  private readonly collector: bigint;
  private readonly input: number;
  private readonly output: number;

  constructor(
    havok: HavokPhysicsWithBindings,
    private readonly layerMask: number,
  ) {
    if (!('_HP_World_ShapeCastWithCollector' in havok)) {
      throw new Error('This build of Havok lacks the queries that Hotfoot needs. Use @babylonjs/havok 1.3.14.');
    }
    this.havok = havok as HavokPhysicsWithBindings & EntryPoints;
    this.collector = havok.HP_QueryCollector_Create(1)[1][0];
    this.input = havok._malloc(2 * STRUCT_WORDS * WORD_BYTES) / WORD_BYTES;
    this.output = this.input + STRUCT_WORDS;
  }

  castRay(world: ShiftedWorld, from: Vec3, to: Vec3): boolean {
    this.writePoint(RAY.from, from, world.origin);
    this.writePoint(RAY.to, to, world.origin);
    this.writeFilter(RAY.filter);
    this.clearFlags(RAY.flags);
    this.havok._HP_World_CastRayWithCollector(world.id[0], this.collector, this.input * WORD_BYTES);
    if (!this.hasHit()) return false;
    this.havok._HP_QueryCollector_GetCastRayResult(this.collector, 0, this.output * WORD_BYTES);
    return this.readResult(RESULT.onlyContact, world.origin);
  }

  castShape(world: ShiftedWorld, shapeId: number, from: Vec3, to: Vec3): boolean {
    this.writeUprightShape(SWEEP.shape, SWEEP.rotation, shapeId);
    this.writePoint(SWEEP.from, from, world.origin);
    this.writePoint(SWEEP.to, to, world.origin);
    this.clearFlags(SWEEP.flags);
    this.havok._HP_World_ShapeCastWithCollector(world.id[0], this.collector, this.input * WORD_BYTES);
    if (!this.hasHit()) return false;
    this.havok._HP_QueryCollector_GetShapeCastResult(this.collector, 0, this.output * WORD_BYTES);
    return this.readResult(RESULT.secondContact, world.origin);
  }

  nearestToShape(world: ShiftedWorld, shapeId: number, at: Vec3, reach: number): boolean {
    this.writeUprightShape(PROXIMITY.shape, PROXIMITY.rotation, shapeId);
    this.writePoint(PROXIMITY.at, at, world.origin);
    this.havok.HEAPF32[this.input + PROXIMITY.reach] = reach;
    this.clearFlags(PROXIMITY.flags);
    this.havok._HP_World_ShapeProximityWithCollector(world.id[0], this.collector, this.input * WORD_BYTES);
    if (!this.hasHit()) return false;
    this.havok._HP_QueryCollector_GetShapeProximityResult(this.collector, 0, this.output * WORD_BYTES);
    return this.readResult(RESULT.secondContact, world.origin);
  }

  nearestToPoint(world: ShiftedWorld, at: Vec3, reach: number): boolean {
    this.writePoint(POINT.at, at, world.origin);
    this.havok.HEAPF32[this.input + POINT.reach] = reach;
    this.writeFilter(POINT.filter);
    this.clearFlags(POINT.flags);
    this.havok._HP_World_PointProximityWithCollector(world.id[0], this.collector, this.input * WORD_BYTES);
    if (!this.hasHit()) return false;
    this.havok._HP_QueryCollector_GetPointProximityResult(this.collector, 0, this.output * WORD_BYTES);
    return this.readResult(RESULT.onlyContact, world.origin);
  }

  dispose(): void {
    this.havok.HP_QueryCollector_Release([this.collector]);
    this.havok._free(this.input * WORD_BYTES);
  }

  // The heap's views are fetched on every use, because Havok replaces them when its memory grows.
  private writePoint(field: number, { x, y, z }: Vec3, origin: Vec3): void {
    const floats = this.havok.HEAPF32;
    floats[this.input + field] = x - origin.x;
    floats[this.input + field + 1] = y - origin.y;
    floats[this.input + field + 2] = z - origin.z;
  }

  private writeFilter(field: number): void {
    const words = this.havok.HEAPU32;
    words[this.input + field] = EVERY_LAYER;
    words[this.input + field + 1] = this.layerMask;
  }

  private writeUprightShape(shapeField: number, rotationField: number, shapeId: number): void {
    const { HEAPU32: words, HEAPF32: floats } = this.havok;
    words[this.input + shapeField] = shapeId;
    words[this.input + shapeField + 1] = 0;
    const rotation = this.input + rotationField;
    floats[rotation] = 0;
    floats[rotation + 1] = 0;
    floats[rotation + 2] = 0;
    floats[rotation + 3] = 1;
  }

  private clearFlags(field: number): void {
    const words = this.havok.HEAPU32;
    for (let word = 0; word < FLAG_WORDS; word++) words[this.input + field + word] = 0;
  }

  private hasHit(): boolean {
    this.havok._HP_QueryCollector_GetNumHits(this.collector, this.output * WORD_BYTES);
    return this.havok.HEAPU32[this.output] > 0;
  }

  private readResult(contactField: number, origin: Vec3): true {
    const floats = this.havok.HEAPF32;
    const point = this.output + contactField + CONTACT.point;
    const normal = this.output + contactField + CONTACT.normal;
    this.measure = floats[this.output + RESULT.measure];
    this.bodyId = this.havok.HEAP32[this.output + contactField + CONTACT.body];
    set(this.point, floats[point] + origin.x, floats[point + 1] + origin.y, floats[point + 2] + origin.z);
    set(this.normal, floats[normal], floats[normal + 1], floats[normal + 2]);
    return true;
  }
}
