import { type Bounds, clone, copy, distance, set, union, type Vec3, vec3 } from '../core/vec3.ts';
import { isFinitePose, isSamePose, type Pose } from '../core/world/geometry/pose.ts';
import type { Mover } from '../core/world/mover.ts';
import type { Probe } from '../core/world/probe.ts';
import type { Solid } from '../core/world/solid.ts';
import type { HavokLevel } from './level.ts';
import { type Collider, HavokWorld } from './world.ts';

/** What a mover is a copy of. */
export interface Original {
  readonly solids: readonly Solid[];
  /** The point that the mover's offset and velocity are measured at. */
  origin(): Vec3;
  /** Where each of the solids is now. */
  poses(): readonly Pose[];
}

export class HavokMover implements Mover {
  readonly bounds: Bounds = { min: vec3(), max: vec3() };
  readonly offset = vec3();
  readonly velocity = vec3();
  private readonly start: Vec3;
  private readonly lastOrigin: Vec3;
  private readonly live: Collider[];
  private baked: Collider[] = [];
  /** A world takes 300 KB, so this one is made only if `probe` is used. */
  private alone: HavokWorld | undefined;
  private poses: readonly Pose[];
  private solid = true;
  private isDisposed = false;

  constructor(
    private readonly level: HavokLevel,
    private readonly original: Original,
    private readonly onDispose: () => void,
  ) {
    this.start = clone(original.origin());
    this.lastOrigin = clone(this.start);
    this.poses = original.solids.map(({ pose }) => pose);
    this.live = this.addTo(level.live, this.velocity);
    this.measure();
  }

  get probe(): Probe {
    if (!this.alone) {
      if (this.isDisposed) throw new Error('This mover has been disposed.');
      this.alone = new HavokWorld(this.level.havok);
      this.addTo(this.alone, this.velocity);
    }
    return this.alone.probe;
  }

  get isSolid(): boolean {
    return this.solid;
  }

  set isSolid(isSolid: boolean) {
    if (this.isDisposed) return;
    this.solid = isSolid;
    for (const collider of this.live) collider.setEnabled(isSolid);
  }

  get isBaked(): boolean {
    return this.baked.length > 0;
  }

  set isBaked(isBaked: boolean) {
    if (this.isDisposed || isBaked === this.isBaked) return;
    for (const collider of this.baked) collider.dispose();
    this.baked = isBaked ? this.addTo(this.level.baked) : [];
    this.noteChange();
  }

  follow(seconds: number): boolean {
    set(this.velocity, 0, 0, 0);
    if (this.isDisposed) return false;
    const origin = this.original.origin();
    const poses = this.original.poses();
    const { start, lastOrigin } = this;
    // A position of NaN would spread to whatever stands here.
    if (!Number.isFinite(distance(origin, start)) || !poses.every(isFinitePose)) return false;
    if (seconds > 0) {
      const { x, y, z } = lastOrigin;
      set(this.velocity, (origin.x - x) / seconds, (origin.y - y) / seconds, (origin.z - z) / seconds);
    }
    copy(lastOrigin, origin);
    set(this.offset, origin.x - start.x, origin.y - start.y, origin.z - start.z);
    return this.moveTo(poses);
  }

  placeAt(offset: Vec3): void {
    if (this.isDisposed) return;
    const { x, y, z } = copy(this.offset, offset);
    this.moveTo(
      this.original.solids.map(({ pose: { position, rotation } }) => ({
        position: vec3(position.x + x, position.y + y, position.z + z),
        rotation,
      })),
    );
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isBaked = false;
    this.isSolid = false;
    this.isDisposed = true;
    set(this.velocity, 0, 0, 0);
    for (const collider of this.live) collider.dispose();
    this.alone?.dispose();
    this.alone = undefined;
    this.onDispose();
  }

  private addTo(world: HavokWorld, drift?: Vec3): Collider[] {
    return this.original.solids.map(({ shape, surface }, index) =>
      world.add({ shape, pose: this.poses[index], surface: drift ? { ...surface, drift } : surface }),
    );
  }

  private moveTo(poses: readonly Pose[]): boolean {
    if (poses.every((pose, index) => isSamePose(pose, this.poses[index]))) return false;
    this.poses = poses;
    for (const colliders of [this.live, this.baked, [...(this.alone?.colliders ?? [])]]) {
      for (const [index, collider] of colliders.entries()) collider.moveTo(poses[index]);
    }
    if (this.isBaked) this.noteChange();
    this.measure();
    if (this.isBaked) this.noteChange();
    return true;
  }

  private measure(): void {
    const { min, max } = this.live.map((collider) => collider.bounds()).reduce(union);
    copy(this.bounds.min, min);
    copy(this.bounds.max, max);
  }

  private noteChange(): void {
    this.level.noteChange({ min: clone(this.bounds.min), max: clone(this.bounds.max) });
  }
}
