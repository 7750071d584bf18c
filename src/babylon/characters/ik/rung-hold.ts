import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { ease, smoothstep } from '../../../core/easing.ts';
import type { Body } from '../../../core/motor/body.ts';
import { clamp, set, type Vec3, vec3 } from '../../../core/vec3.ts';
import type { Hit, Probe } from '../../../core/world/probe.ts';
import { wrapPhase } from '../clips/clip.ts';
import type { Playhead } from '../playback/playhead.ts';
import type { Armature } from '../rig/armature.ts';
import type { FigureSpace } from '../rig/figure-space.ts';
import type { Humanoid, Limb } from '../rig/rig.ts';
import { rungsNear } from './find-rungs.ts';

/** How far ahead of the body a ladder is felt for, and how far above or below the feet. */
const FEEL_METRES = 1;
const KNEE_HEIGHT = 0.3;
const GRAB_RATE = 30;
/** The wrist is this far short of its rung. */
const WRIST_CLEARANCE = 0.04;
/** As shares of the limb: how far it draws back between rungs, and how far a shoulder is from the ladder. */
const DRAW_BACK = 0.2;
const SHOULDER_GAP = 0.62;
/** A hand or a foot is no further than this from the ladder's middle. */
const HALF_WIDTH = 0.18;
/** A real rung serves if it is this near where the clip holds on. A lower one is preferred by this much, for reach. */
const REAL_RUNG = { within: 0.35, lowerBy: 0.08 };

const from = vec3();
const to = vec3();
const target = new Vector3();
const scratch = new Vector3();
const rotation = new Quaternion();

/** Keeps the hands and feet on a ladder, each still on its rung for half the loop while the body rises. */
export class RungHold {
  /** From the body to the ladder's face. */
  private gap = 0;
  private weight = 0;
  /** Nothing holds on higher above the feet than this, where the ladder ends. */
  private top = 0;
  /** In the world. With none, the clip's own heights stand. */
  private realRungs: readonly Vector3[] = [];

  constructor(
    private readonly armature: Armature,
    private readonly space: FigureSpace,
    private readonly humanoid: Humanoid,
    private readonly probe: Probe,
    private readonly ladders: Iterable<TransformNode>,
  ) {}

  /** `isNew` is for the first frame in which this figure shows this climb. */
  update({ clip, feet, phase }: Playhead, { heading }: Readonly<Body>, seconds: number, isNew: boolean): void {
    const { rungs, drive } = clip;
    if (!rungs || drive.by !== 'height') return;
    if (isNew) {
      this.weight = 0;
      this.realRungs = rungsNear(this.ladders, feet);
    }
    const face = this.feelAhead(feet, heading, KNEE_HEIGHT) ?? this.feelAhead(feet, heading, -KNEE_HEIGHT);
    if (face) this.gap = this.space.toFigure(face.point, scratch).z;
    this.weight = ease(this.weight, face ? 1 : 0, GRAB_RATE, seconds);
    this.top = this.feelAhead(feet, heading, rungs.hand) ? Number.POSITIVE_INFINITY : this.feelForTop(rungs.hand);

    const { armature } = this;
    const { arms, legs } = this.humanoid;
    const shoulders = Vector3.CenterToRef(armature.positions[arms[0].upper], armature.positions[arms[1].upper], target);
    armature.shift(0, 0, this.weight * (this.gapAt(shoulders.y) - SHOULDER_GAP * arms[0].length - shoulders.z));
    for (const [side, arm] of arms.entries()) {
      this.aimAtRung(arm, rungs.hand, drive.metres, phase + side / 2);
      this.reach(arm, target.addInPlaceFromFloats(0, 0, -WRIST_CLEARANCE));
      const leg = legs[side];
      this.aimAtRung(leg, rungs.foot, drive.metres, phase + (side + 1) / 2);
      leg.ball.applyRotationQuaternionToRef(armature.rotations[leg.end], scratch);
      this.reach(leg, target.subtractInPlace(scratch));
    }
  }

  private feelAhead(feet: Vec3, heading: number, height: number): Hit | undefined {
    set(from, feet.x, feet.y + height, feet.z);
    set(to, from.x + Math.sin(heading) * FEEL_METRES, from.y, from.z + Math.cos(heading) * FEEL_METRES);
    return this.probe.ray(from, to);
  }

  private feelForTop(highest: number): number {
    const { x, y, z } = this.space.toWorld(scratch.set(0, 0, this.gap + WRIST_CLEARANCE), scratch);
    const top = this.probe.ray(set(from, x, y + highest, z), set(to, x, y - KNEE_HEIGHT, z));
    return top ? top.point.y - y + WRIST_CLEARANCE : highest;
  }

  /** How far ahead the rungs are at a height above the feet. They may lean, or stand back from the collider's face. */
  private gapAt(height: number): number {
    const { realRungs, space } = this;
    if (realRungs.length < 2) return this.gap;
    const [lowest, highest] = [realRungs[0], realRungs[realRungs.length - 1]];
    const share = clamp((space.origin.y + height - lowest.y) / (highest.y - lowest.y), 0, 1);
    return space.toFigure(Vector3.LerpToRef(lowest, highest, share, scratch), scratch).z;
  }

  private nearestRung(height: number): number {
    const feet = this.space.origin.y;
    const wanted = feet + height - REAL_RUNG.lowerBy;
    let [nearest, metres] = [height, REAL_RUNG.within];
    for (const { y } of this.realRungs)
      if (Math.abs(y - wanted) < metres) [nearest, metres] = [y - feet, Math.abs(y - wanted)];
    return nearest;
  }

  private aimAtRung({ end, length }: Limb, highest: number, metres: number, phase: number): void {
    const cycle = wrapPhase(phase);
    const reached = smoothstep(0.5, 1, cycle);
    const held = this.nearestRung(highest - metres * cycle);
    const next = this.nearestRung(highest + metres * (1 - cycle));
    const height = Math.min(this.top, held + (next - held) * reached);
    const across = clamp(this.armature.positions[end].x, -HALF_WIDTH, HALF_WIDTH);
    target.set(across, height, this.gapAt(height) - DRAW_BACK * length * Math.sin(Math.PI * reached));
  }

  private reach(limb: Limb, end: Vector3): void {
    const { armature } = this;
    Vector3.LerpToRef(armature.positions[limb.end], end, this.weight, end);
    armature.reach(limb, end, rotation.copyFrom(armature.rotations[limb.end]));
  }
}
