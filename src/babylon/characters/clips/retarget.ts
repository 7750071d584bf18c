import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { smoothstep } from '../../../core/easing.ts';
import { Armature, restPose } from '../rig/armature.ts';
import { CLOTH_BONES } from '../rig/measure-model.ts';
import type { Pose } from '../rig/pose.ts';
import type { HumanoidRig, Limb } from '../rig/rig.ts';
import { type Anchor, type Clip, type ClipParts, createClip } from './clip.ts';
import { measureStride } from './footfalls.ts';

/** After the hands let go of an edge, the feet take over the figure's place within this much of the clip. */
const HANDOVER = 0.16;

/**
 * Carries clips from one humanoid to another. The back and the limbs copy their rotations. The hips and the feet are
 * placed in proportion to the legs, and the hands in proportion to the arms, so that what was planted stays planted.
 */
export class Retargeter {
  private readonly from: Armature;
  private readonly to: Armature;
  private readonly legScale: number;
  private readonly armScale: number;
  /** Pairs of joints: the source's, and the target's. */
  private readonly cloth: Array<readonly [number, number]>;

  constructor(
    private readonly source: HumanoidRig,
    private readonly target: HumanoidRig,
    private readonly rungSpacing: number,
  ) {
    this.from = new Armature(source.joints);
    this.to = new Armature(target.joints);
    this.legScale = target.humanoid.legs[0].length / source.humanoid.legs[0].length;
    this.armScale = target.humanoid.arms[0].length / source.humanoid.arms[0].length;
    const find = ({ joints }: HumanoidRig, name: string): number => joints.findIndex((joint) => joint.name === name);
    this.cloth = CLOTH_BONES.map((name) => [find(source, name), find(target, name)] as const).filter(
      ([, joint]) => joint >= 0,
    );
  }

  retarget(clip: Clip): Clip {
    const frames = clip.frames.map((frame) => this.retargetPose(frame));
    const { legScale } = this;
    const { aim, anchor, fromSpeed } = clip;
    return createClip({
      ...clip,
      frames,
      // Longer legs break into a run at a higher speed, by the square root as a pendulum does.
      fromSpeed: fromSpeed && fromSpeed * Math.sqrt(legScale),
      aim: aim && new Vector3(aim.x, aim.y, aim.z).scale(legScale),
      anchor: anchor && this.retargetAnchor(anchor, clip.frames, frames),
      ...this.retargetDrive(clip, frames),
    });
  }

  private retargetDrive({ drive, seconds, frames: sourceFrames }: Clip, frames: readonly Pose[]): Partial<ClipParts> {
    if (drive.by === 'stride') {
      const metres = drive.metres && drive.metres * this.legScale;
      const { footfalls } = measureStride(this.target, frames) ?? {};
      return { drive: { by: 'stride', metres }, seconds: seconds * Math.sqrt(this.legScale), footfalls };
    }
    if (drive.by !== 'height') return {};
    // Each hand and foot passes a whole number of rungs, and the other takes the rung halfway between.
    const { rungSpacing, to } = this;
    const onRung = (height: number, least: number): number =>
      rungSpacing * Math.max(least, Math.round(height / rungSpacing));
    const stroke = onRung((drive.metres / 2) * Math.min(this.legScale, this.armScale), 1);
    const { arms, legs } = this.target.humanoid;
    const middleOf = (heightOf: () => number): number => {
      const heights = [0, Math.floor(sourceFrames.length / 2)].map((frame) => {
        to.load(frames[frame]);
        return heightOf();
      });
      return (heights[0] + heights[1]) / 2;
    };
    const hand = onRung(middleOf(() => to.positions[arms[0].end].y) + stroke / 2 - rungSpacing / 6, 1);
    const foot = onRung(middleOf(() => to.ballOf(legs[0], new Vector3()).y) + stroke / 2, 1);
    return { drive: { by: 'height', metres: 2 * stroke }, rungs: { hand, foot } };
  }

  /** While the hands hold, the root goes wherever puts them on the edge. */
  private retargetAnchor({ release, path }: Anchor, before: readonly Pose[], after: readonly Pose[]): Anchor {
    const { from, to, source, target } = this;
    return {
      release,
      path: path.map(({ x, y, z }, frame) => {
        from.load(before[frame]);
        to.load(after[frame]);
        const root = new Vector3(x, y, z);
        const byHands = root
          .add(middleOf(from, source.humanoid.arms, 'end'))
          .subtract(middleOf(to, target.humanoid.arms, 'end'));
        const letGo = smoothstep(release, release + HANDOVER, frame / (path.length - 1));
        return Vector3.Lerp(byHands, root.scale(this.legScale), letGo);
      }),
    };
  }

  private retargetPose(pose: Pose): Pose {
    const { from, to } = this;
    from.load(pose);
    to.load(restPose(this.target.joints));
    this.copyTrunk();
    const [before, after] = [this.source.humanoid, this.target.humanoid];
    const hips = this.scaled(middleOf(from, before.legs, 'upper')).subtract(middleOf(to, after.legs, 'upper'));
    to.shift(hips.x, hips.y, hips.z);
    for (const side of after.legs.keys()) {
      this.copyLeg(side);
      this.copyArm(side);
    }
    return to.pose.slice();
  }

  private copyTrunk(): void {
    const { from, to } = this;
    const [before, after] = [this.source.humanoid, this.target.humanoid];
    const [hips, chest, head] = [
      before.hips,
      ...[before.back, before.neck].map((chain) => chain[chain.length - 1]),
    ].map((joint) => from.rotations[joint]);
    const spread = (chain: readonly number[], start: Quaternion, end: Quaternion): void => {
      for (const [at, joint] of chain.entries())
        to.orient(joint, Quaternion.Slerp(start, end, (at + 1) / chain.length));
    };
    to.orient(after.hips, hips);
    spread(after.back, hips, chest);
    spread(after.neck, chest, head);
    for (const [joint, copy] of this.cloth) to.orient(copy, from.rotations[joint]);
  }

  private copyLeg(side: number): void {
    const { from, to, legScale } = this;
    const [before, after] = [this.source.humanoid.legs[side], this.target.humanoid.legs[side]];
    const foot = from.rotations[before.end];
    // Where the ankle would be with the heel down: the heel lifts about the ball of each rig's own foot.
    const flatAnkle = this.scaled(from.ballOf(before, new Vector3()).subtract(before.ball));
    // Wider hips take the feet out with them.
    flatAnkle.x += to.positions[after.upper].x - from.positions[before.upper].x * legScale;
    const ankle = flatAnkle.add(after.ball).subtract(after.ball.applyRotationQuaternion(foot));
    this.copyLimb(before, after, ankle);
    if (before.toes !== undefined && after.toes !== undefined) to.orient(after.toes, from.rotations[before.toes]);
  }

  private copyArm(side: number): void {
    const { from, to } = this;
    const [before, after] = [this.source.humanoid.arms[side], this.target.humanoid.arms[side]];
    const outstretched = from.positions[before.end].subtract(from.positions[before.upper]);
    this.copyLimb(before, after, outstretched.scale(this.armScale).add(to.positions[after.upper]));
  }

  private copyLimb(before: Limb, after: Limb, end: Vector3): void {
    const { from, to } = this;
    to.orient(after.upper, from.rotations[before.upper]);
    to.orient(after.lower, from.rotations[before.lower]);
    to.reach(after, end, from.rotations[before.end]);
  }

  /** Heights count from the ankle, since a thick sole makes no longer stride. */
  private scaled(point: Vector3): Vector3 {
    const scaled = point.subtractFromFloats(0, this.source.humanoid.ankleHeight, 0).scale(this.legScale);
    return scaled.addInPlaceFromFloats(0, this.target.humanoid.ankleHeight, 0);
  }
}

function middleOf({ positions }: Armature, [left, right]: readonly Limb[], part: 'upper' | 'end'): Vector3 {
  return Vector3.Center(positions[left[part]], positions[right[part]]);
}
