import type { Task } from '../../task.ts';
import { type Bounds, copy, distanceAcross, lerp, set, type Vec3, vec3 } from '../../vec3.ts';
import { type Capsule, type Hit, PLAIN_SURFACE, type Probe } from '../probe.ts';
import { ENGINE_ERROR, type Piece } from './piece.ts';
import { NEAR, PieceMap } from './piece-map.ts';

/** A query that needs more stages than this is quicker in the engine. */
const MOST_STAGES = 8;

/**
 * The same probe, but quicker if it tells its solids. On which side of each of the `slopeLimits` the upward part of a
 * normal lies is always as the engine has it.
 */
export function withShortCuts(probe: Probe, slopeLimits: readonly number[]): Probe {
  const map = PieceMap.of(probe);
  return map ? new PieceProbe(probe instanceof PieceProbe ? probe.engine : probe, map, slopeLimits) : probe;
}

/**
 * Answers by plain geometry where that leaves no doubt: a query that passes clear of everything, or a ray that goes
 * through the middle of a face. That is most of what a bake asks. The rest is left to the engine.
 */
class PieceProbe implements Probe {
  readonly solids: Probe['solids'];
  private readonly hit = { fraction: 0, gap: 0, point: vec3(), normal: vec3(), surface: PLAIN_SURFACE };
  private readonly bounds: Bounds = { min: vec3(), max: vec3() };
  private readonly start = vec3();
  private readonly end = vec3();

  constructor(
    readonly engine: Probe,
    private readonly map: PieceMap,
    private readonly slopeLimits: readonly number[],
  ) {
    this.solids = engine.solids;
  }

  ray(from: Vec3, to: Vec3): Hit | undefined {
    const { map, hit, start, end } = this;
    const stages = stagesFor(distanceAcross(from, to), ENGINE_ERROR);
    if (!(stages <= MOST_STAGES)) return this.engine.ray(from, to);
    let first: Piece | undefined;
    let firstEntry = Infinity;
    let secondEntry = Infinity;
    for (let stage = 0; stage < stages; stage++) {
      lerp(start, from, to, stage / stages);
      lerp(end, from, to, (stage + 1) / stages);
      const count = map.gather(this.boundsOfStage(ENGINE_ERROR, 0));
      for (let index = 0; index < count; index++) {
        const piece = map.gathered[index];
        if (piece === first) continue;
        const entry = piece.earliestEntry(from, to);
        secondEntry = Math.min(secondEntry, Math.max(entry, firstEntry));
        if (entry >= firstEntry) continue;
        first = piece;
        firstEntry = entry;
      }
    }
    if (!first) return undefined;
    const isSure = first.findEntry(from, to, hit) && secondEntry > hit.fraction && this.isClearOfSlopeLimits(first);
    if (!isSure) return this.engine.ray(from, to);
    hit.surface = first.surface;
    return hit;
  }

  sweep(shape: Capsule, from: Vec3, to: Vec3): Hit | undefined {
    return this.isCapsuleClear(shape, 0, from, to) ? undefined : this.engine.sweep(shape, from, to);
  }

  nearest(shape: Capsule, at: Vec3, reach: number): Hit | undefined {
    return this.isCapsuleClear(shape, reach, at, at) ? undefined : this.engine.nearest(shape, at, reach);
  }

  overlaps(centre: Vec3, radius: number): boolean {
    const { map } = this;
    if (!(radius + ENGINE_ERROR < NEAR)) return this.engine.overlaps(centre, radius);
    copy(this.start, copy(this.end, centre));
    const count = map.gather(this.boundsOfStage(radius + ENGINE_ERROR, 0));
    let isDoubtful = false;
    for (let index = 0; index < count; index++) {
      const piece = map.gathered[index];
      if (piece.isFartherThan(radius + ENGINE_ERROR, centre, centre, 0)) continue;
      if (piece.isNearerThan(radius - ENGINE_ERROR, centre)) return true;
      isDoubtful = true;
    }
    return isDoubtful && this.engine.overlaps(centre, radius);
  }

  gap(point: Vec3, reach: number): number {
    return this.engine.gap(point, reach);
  }

  isInsideSolid(point: Vec3): boolean {
    return this.overlaps(point, 0) || this.isInsideMesh(point);
  }

  isInsideMesh(point: Vec3): boolean {
    return this.engine.isInsideMesh(point);
  }

  *prepare(): Task<void> {
    yield* this.engine.prepare();
    yield* this.map.prepare();
  }

  private isClearOfSlopeLimits(piece: Piece): boolean {
    for (const limit of this.slopeLimits) if (Math.abs(this.hit.normal.y - limit) <= piece.tiltError) return false;
    return true;
  }

  private isCapsuleClear({ radius, bottom, top }: Capsule, reach: number, from: Vec3, to: Vec3): boolean {
    return this.isClear(radius + Math.max(0, reach), from, to, bottom + radius, Math.max(0, top - bottom - 2 * radius));
  }

  /** Whether nothing comes within `radius` of an upright line, from `lift` above a moving point and `height` long. */
  private isClear(radius: number, from: Vec3, to: Vec3, lift: number, height: number): boolean {
    const { map, start, end } = this;
    const metres = radius + ENGINE_ERROR;
    const stages = stagesFor(distanceAcross(from, to), metres);
    if (!(metres < NEAR && stages <= MOST_STAGES)) return false;
    for (let stage = 0; stage < stages; stage++) {
      lerp(start, from, to, stage / stages).y += lift;
      lerp(end, from, to, (stage + 1) / stages).y += lift;
      const count = map.gather(this.boundsOfStage(metres, height));
      for (let index = 0; index < count; index++) {
        if (!map.gathered[index].isFartherThan(metres, start, end, height)) return false;
      }
    }
    return true;
  }

  private boundsOfStage(margin: number, height: number): Bounds {
    const { start, end, bounds } = this;
    const { min, max } = bounds;
    set(min, Math.min(start.x, end.x) - margin, Math.min(start.y, end.y) - margin, Math.min(start.z, end.z) - margin);
    set(max, Math.max(start.x, end.x) + margin, Math.max(start.y, end.y) + margin, Math.max(start.z, end.z) + margin);
    max.y += height;
    return bounds;
  }
}

/** A query is cut into stages so short that all that each may touch is near its middle. */
function stagesFor(metresAcross: number, radius: number): number {
  return Math.max(1, Math.ceil(metresAcross / (2 * (NEAR - radius))));
}
