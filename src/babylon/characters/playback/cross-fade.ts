import { smoothstep } from '../../../core/easing.ts';
import { createPose, JOINT_FLOATS, nearSign, normalizeRotation, POSITION_OFFSET, type Pose } from '../rig/pose.ts';

/**
 * Fades the difference between the pose last shown and a new clip. The new clip moves from its first frame,
 * and a fade that interrupts another starts from what is on screen, so nothing can pop.
 */
export class CrossFade {
  private readonly difference: Pose;
  private elapsed = 0;
  private duration = 0;

  constructor(jointCount: number) {
    this.difference = createPose(jointCount);
  }

  get isOver(): boolean {
    return this.elapsed >= this.duration;
  }

  begin(shown: Pose, target: Pose, seconds: number): void {
    for (let at = 0; at < target.length; at += JOINT_FLOATS) {
      const sign = nearSign(target, shown, at);
      for (let i = 0; i < JOINT_FLOATS; i++) {
        this.difference[at + i] = (i < POSITION_OFFSET ? sign : 1) * shown[at + i] - target[at + i];
      }
    }
    this.elapsed = 0;
    this.duration = seconds;
  }

  apply(pose: Pose, seconds: number): void {
    this.elapsed += seconds;
    if (this.isOver) return;
    const left = 1 - smoothstep(0, this.duration, this.elapsed);
    for (let i = 0; i < pose.length; i++) pose[i] += this.difference[i] * left;
    for (let at = 0; at < pose.length; at += JOINT_FLOATS) normalizeRotation(pose, at);
  }
}
