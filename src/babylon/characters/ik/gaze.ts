import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { ease, smoothstep } from '../../../core/easing.ts';
import { clamp, length2d, type Vec3 } from '../../../core/vec3.ts';
import type { Armature } from '../rig/armature.ts';
import type { FigureSpace } from '../rig/figure-space.ts';

/** In radians. */
const MOST = { yaw: 1.2, pitch: 0.6 };
/** Between these angles from straight ahead, the head gives up on a target behind it. */
const BEHIND = { from: 2.2, to: 2.8 };
/** Between these distances, it gives up on one that it stands on. */
const UNDERFOOT = { from: 0.3, to: 1 };
const TURN_RATE = 8;

const toTarget = new Vector3();
const turn = new Quaternion();

/** Turns the neck and the head, on top of the clip, towards someone whose feet are at a point. */
export class Gaze {
  private yaw = 0;
  private pitch = 0;

  constructor(
    private readonly armature: Armature,
    private readonly space: FigureSpace,
    private readonly neck: readonly number[],
  ) {}

  update(target: Vec3 | undefined, seconds: number): void {
    const { x, y, z } = target ? this.space.toFigure(target, toTarget) : Vector3.ZeroReadOnly;
    const yaw = Math.atan2(x, z);
    const across = length2d(x, z);
    const interest =
      smoothstep(UNDERFOOT.from, UNDERFOOT.to, across) * (1 - smoothstep(BEHIND.from, BEHIND.to, Math.abs(yaw)));
    this.yaw = ease(this.yaw, interest * clamp(yaw, -MOST.yaw, MOST.yaw), TURN_RATE, seconds);
    this.pitch = ease(
      this.pitch,
      interest * clamp(Math.atan2(-y, across), -MOST.pitch, MOST.pitch),
      TURN_RATE,
      seconds,
    );
    const { neck } = this;
    Quaternion.RotationYawPitchRollToRef(this.yaw / neck.length, this.pitch / neck.length, 0, turn);
    for (const joint of neck) this.armature.turn(joint, turn);
  }
}
