import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { clamp, clone, copy, distance, lerp, TICK, type Vec3, vec3 } from 'hotfoot/math';
import { addBlock } from '../../../layout/colliders.ts';
import { around } from '../../../layout/frame.ts';
import type { Surface } from '../../../layout/layout.ts';
import type { Track } from '../layout.ts';

export interface ShuttleOptions {
  /** For the middle of its underside. It starts at the first end. */
  readonly track: Track;
  readonly size: Vec3;
  readonly speed: number;
  readonly restSeconds: number;
  readonly surface?: Surface;
}

/** A box that slides to and fro, with a rest at each end. */
export class Shuttle {
  /** At the middle of the box. */
  readonly node: TransformNode;
  /** The middle of its underside, now and one tick ago. */
  readonly position: Vec3;
  readonly previous: Vec3;
  /** The end that it is at or bound for. */
  goal: 0 | 1 = 0;
  /** How long it has been at this end. */
  restedSeconds = 0;
  private share = 0;

  constructor(
    scene: Scene,
    readonly options: ShuttleOptions,
  ) {
    const { track, size, surface } = options;
    const [{ x, y, z }] = track;
    this.position = clone(track[0]);
    this.previous = clone(track[0]);
    this.node = addBlock(scene, { x: around(x, size.x), y: [y, y + size.y], z: around(z, size.z), surface });
  }

  /** Where its node rests. */
  get stops(): Vec3[] {
    const { track, size } = this.options;
    return track.map(({ x, y, z }) => vec3(x, y + size.y / 2, z));
  }

  get isAtRest(): boolean {
    return this.share === this.goal;
  }

  tick(): void {
    const { track, speed, restSeconds } = this.options;
    copy(this.previous, this.position);
    this.restedSeconds = this.isAtRest ? this.restedSeconds + TICK : 0;
    if (this.restedSeconds >= restSeconds) this.goal = this.goal ? 0 : 1;
    if (!this.isAtRest) this.moveTo(this.share + ((this.goal ? 1 : -1) * speed * TICK) / distance(...track));
  }

  /** Back to the first end, at once. */
  reset(): void {
    this.goal = 0;
    this.restedSeconds = 0;
    this.moveTo(0);
    copy(this.previous, this.position);
  }

  dispose(): void {
    this.node.dispose();
  }

  private moveTo(share: number): void {
    const { track, size } = this.options;
    this.share = clamp(share, 0, 1);
    const { x, y, z } = lerp(this.position, ...track, this.share);
    this.node.position.set(x, y + size.y / 2, z);
  }
}
