import type { Scene } from '@babylonjs/core/scene.js';
import { type Bounds, clamp, clone, copy, distance, length2d, lerp, TICK, type Vec3, vec3 } from 'hotfoot/math';
import { addBox, type Collider } from '../../../../babylon/physics/colliders.ts';
import { MOVING_LAYER } from '../../../../babylon/physics/layers.ts';
import type { Profile } from '../../../../core/motor/profile.ts';
import type { Surface } from '../../../../core/world/probe.ts';
import type { Track } from '../layout.ts';

/** Someone whom a slider must not crush. */
export interface Bystander {
  readonly feet: Vec3;
  readonly profile: Profile;
}

export interface SliderOptions {
  /** For the middle of its underside. It starts at the first end. */
  readonly track: Track;
  readonly size: Vec3;
  readonly speed: number;
  readonly surface?: Surface;
}

export type End = 0 | 1;

/** How far from a body a slider stops, in metres. */
const BERTH = 0.15;

/** A solid box that slides between two places, and waits rather than run into anyone. */
export class Slider {
  /** The middle of its underside, now and one tick ago. */
  readonly position: Vec3;
  readonly previous: Vec3;
  readonly size: Vec3;
  /** All the space that it can take up. */
  readonly zone: Bounds;
  /** The end that it is at or bound for. */
  goal: End = 0;
  private share = 0;
  private readonly collider: Collider;
  private readonly next = vec3();

  constructor(
    scene: Scene,
    private readonly options: SliderOptions,
  ) {
    const { track, size, surface } = options;
    const [a, b] = track;
    this.position = clone(a);
    this.previous = clone(a);
    this.size = size;
    this.zone = {
      min: vec3(Math.min(a.x, b.x) - size.x / 2, Math.min(a.y, b.y), Math.min(a.z, b.z) - size.z / 2),
      max: vec3(Math.max(a.x, b.x) + size.x / 2, Math.max(a.y, b.y) + size.y, Math.max(a.z, b.z) + size.z / 2),
    };
    this.collider = addBox(scene, { centre: this.centre(), size }, { surface, layers: MOVING_LAYER });
  }

  get isAtRest(): boolean {
    return this.share === this.goal;
  }

  get isAtStart(): boolean {
    return this.share === 0;
  }

  /** Whether it moved in the last tick. */
  get hasMoved(): boolean {
    return distance(this.position, this.previous) > 0;
  }

  tick(bystanders: readonly Bystander[]): void {
    const { track, speed } = this.options;
    copy(this.previous, this.position);
    if (this.isAtRest) return;
    const share = clamp(this.share + ((this.goal ? 1 : -1) * speed * TICK) / distance(...track), 0, 1);
    lerp(this.next, ...track, share);
    const isInTheWay = (body: Bystander): boolean => {
      const gap = this.gapTo(body, this.next);
      return gap < BERTH && gap <= this.gapTo(body, this.position);
    };
    if (!bystanders.some(isInTheWay)) this.moveTo(share);
  }

  /** Back to the first end, at once. */
  reset(): void {
    this.goal = 0;
    this.moveTo(0);
    copy(this.previous, this.position);
  }

  dispose(): void {
    this.collider.dispose();
  }

  private moveTo(share: number): void {
    this.share = share;
    lerp(this.position, ...this.options.track, share);
    this.collider.moveTo(this.centre());
  }

  private centre(): Vec3 {
    return vec3(this.position.x, this.position.y + this.size.y / 2, this.position.z);
  }

  /** Between the box, were it at `at`, and the body as an upright cylinder. */
  private gapTo({ feet, profile }: Bystander, at: Vec3): number {
    const outX = Math.max(0, Math.abs(feet.x - at.x) - this.size.x / 2);
    const outZ = Math.max(0, Math.abs(feet.z - at.z) - this.size.z / 2);
    return Math.max(length2d(outX, outZ) - profile.radius, at.y - feet.y - profile.height);
  }
}
