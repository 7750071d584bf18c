import type { Clip } from '../clips/clip.ts';
import { blendJoint, createPose, JOINT_FLOATS, type Pose, pitchJoint, samplePose } from '../rig/pose.ts';
import type { Rig } from '../rig/rig.ts';
import { CrossFade } from './cross-fade.ts';
import type { Playhead } from './playhead.ts';

/** Turns a playhead into a pose: its clip, the overlay on top, and a cross-fade whenever either changes. */
export class Animator {
  readonly pose: Pose;
  /** Whether the last update was the first to show this playhead's clip. */
  hasNewClip = false;
  private readonly target: Pose;
  private readonly overlayPose: Pose;
  private readonly fade: CrossFade;
  private readonly allJoints: readonly number[];
  private readonly upperBody: readonly number[];
  private playhead: Playhead | undefined;
  private clip: Clip | undefined;
  private overlay: Clip | undefined;

  constructor({ joints, humanoid }: Rig) {
    const jointCount = joints.length;
    this.pose = createPose(jointCount);
    this.target = createPose(jointCount);
    this.overlayPose = createPose(jointCount);
    this.fade = new CrossFade(jointCount);
    this.allJoints = [...joints.keys()];
    this.upperBody = humanoid?.upperBody ?? [];
  }

  get isFading(): boolean {
    return !this.fade.isOver;
  }

  update(playhead: Playhead, seconds: number): void {
    const { clip, overlay } = playhead;
    samplePose(this.target, clip.frames, playhead.phase);
    if (overlay) this.addOverlay(overlay, playhead);
    if (this.upperBody.length > 0) pitchJoint(this.target, this.upperBody[0] * JOINT_FLOATS, playhead.stoop);

    const isOverlayNew = overlay !== this.overlay || playhead.overlayPhase < playhead.overlayPhaseBefore;
    if (playhead !== this.playhead) {
      this.fade.begin(this.pose, this.target, 0);
    } else if (isOverlayNew && overlay) {
      this.fade.begin(this.pose, this.target, overlay.fade);
    } else if (isOverlayNew || clip !== this.clip || playhead.hasJustEntered(seconds)) {
      this.fade.begin(this.pose, this.target, clip.fade);
    }
    this.hasNewClip = playhead !== this.playhead || clip !== this.clip;
    this.playhead = playhead;
    this.clip = clip;
    this.overlay = overlay;

    this.pose.set(this.target);
    this.fade.apply(this.pose, seconds);
  }

  /** The next update shows its pose at once, since the last one is no longer on screen. */
  forget(): void {
    this.playhead = undefined;
  }

  private addOverlay(overlay: Clip, { overlayPhase, overlayTakesLegs }: Playhead): void {
    samplePose(this.overlayPose, overlay.frames, overlayPhase);
    for (const joint of overlayTakesLegs ? this.allJoints : this.upperBody) {
      blendJoint(this.target, this.overlayPose, joint * JOINT_FLOATS, 1);
    }
  }
}
