import { type Bounds, copy, union, type Vec3, vec3 } from '../core/vec3.ts';
import { isFinitePose, isSamePose, type Pose } from '../core/world/geometry/pose.ts';
import type { Mover } from '../core/world/mover.ts';
import type { Probe } from '../core/world/probe.ts';
import type { Solid } from '../core/world/solid.ts';
import type { HavokLevel } from './level.ts';
import { type Collider, HavokWorld } from './world.ts';

/** What a mover is a copy of. */
export interface Original {
  readonly solids: readonly Solid[];
  /** Of the whole. */
  pose(): Pose;
  /** Where each of the solids is now. */
  poses(): readonly Pose[];
}

export class HavokMover implements Mover {
  readonly bounds: Bounds = { min: vec3(), max: vec3() };
  readonly velocity = vec3();
  pose: Pose;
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
    this.pose = original.pose();
    this.poses = original.solids.map(({ pose }) => pose);
    this.live = this.addTo(level.live, this.velocity);
    this.measure();
  }

  get probe(): Probe {
    if (!this.alone) {
      if (this.isDisposed) throw new Error('This mover has been disposed.');
      this.alone = new HavokWorld(this.level.havok);
      this.addTo(this.alone);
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
    if (isBaked) this.baked = this.addTo(this.level.baked);
    this.level.noteChange(this.baked.map((collider) => collider.bounds()).reduce(union));
    if (!isBaked) for (const collider of this.baked.splice(0)) collider.dispose();
  }

  follow(): boolean {
    if (this.isDisposed) return false;
    const pose = this.original.pose();
    const poses = this.original.poses();
    // A position of NaN would spread to whatever stands here.
    if (!isFinitePose(pose) || !poses.every(isFinitePose)) return false;
    if (poses.every((each, index) => isSamePose(each, this.poses[index]))) return false;
    this.pose = pose;
    this.poses = poses;
    for (const colliders of [this.live, [...(this.alone?.colliders ?? [])]]) {
      for (const [index, collider] of colliders.entries()) collider.moveTo(poses[index]);
    }
    this.measure();
    return true;
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isBaked = false;
    this.isSolid = false;
    this.isDisposed = true;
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

  private measure(): void {
    const { min, max } = this.live.map((collider) => collider.bounds()).reduce(union);
    copy(this.bounds.min, min);
    copy(this.bounds.max, max);
  }
}
