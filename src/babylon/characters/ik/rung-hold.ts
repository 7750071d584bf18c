import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { ease, smoothstep } from '../../../core/easing.ts';
import type { Body } from '../../../core/motor/body.ts';
import { set, type Vec3, vec3 } from '../../../core/vec3.ts';
import type { Hit, Probe } from '../../../core/world/probe.ts';
import { wrapPhase } from '../clips/clip.ts';
import type { Playhead } from '../playback/playhead.ts';
import type { Armature } from '../rig/armature.ts';
import type { FigureSpace } from '../rig/figure-space.ts';
import type { Humanoid, Limb } from '../rig/rig.ts';

/** How far ahead of the body a ladder is felt for. */
const FEEL_METRES = 1;
const KNEE_HEIGHT = 0.3;
const GRAB_RATE = 30;
/** The wrist is this far short of its rung. */
const WRIST_CLEARANCE = 0.04;
/** As shares of the limb: how far it draws back between rungs, and how far a shoulder is from the ladder. */
const DRAW_BACK = 0.2;
const SHOULDER_GAP = 0.62;
/** A hand or a foot is no further than this from the ladder's middle. */
const HALF_WIDTH = 0.22;

const from = vec3();
const to = vec3();
const target = new Vector3();
const scratch = new Vector3();
const rotation = new Quaternion();

/** Keeps the hands and feet on a ladder's face, each still on its rung for half the loop while the body rises. */
export class RungHold {
  /** From the body to the ladder. */
  private gap = 0;
  private weight = 0;
  /** Nothing holds on higher above the feet than this, where the ladder ends. */
  private top = 0;

  constructor(
    private readonly armature: Armature,
    private readonly space: FigureSpace,
    private readonly humanoid: Humanoid,
    private readonly probe: Probe,
  ) {}

  update(playhead: Playhead, body: Readonly<Body>, seconds: number): void {
    const { clip, feet, phase } = playhead;
    const { rungs, drive } = clip;
    if (!rungs || drive.by !== 'height') return;
    if (playhead.hasJustEntered(seconds)) this.weight = 0;
    const face = this.feelAhead(feet, body.heading, KNEE_HEIGHT) ?? this.feelAhead(feet, body.heading, -KNEE_HEIGHT);
    if (face) this.gap = this.space.toFigure(face.point, scratch).z;
    this.weight = ease(this.weight, face ? 1 : 0, GRAB_RATE, seconds);
    this.top = this.feelAhead(feet, body.heading, rungs.hand) ? rungs.hand : this.feelForTop(rungs.hand);

    const { armature, weight, gap } = this;
    const { arms, legs } = this.humanoid;
    const shoulders = (armature.positions[arms[0].upper].z + armature.positions[arms[1].upper].z) / 2;
    armature.shift(0, 0, weight * (gap - SHOULDER_GAP * arms[0].length - shoulders));
    for (const [side, arm] of arms.entries()) {
      this.findRung(arm, rungs.hand, drive.metres, phase + side / 2);
      this.reach(arm, target.addInPlaceFromFloats(0, 0, -WRIST_CLEARANCE));
      const leg = legs[side];
      this.findRung(leg, rungs.foot, drive.metres, phase + (side + 1) / 2);
      this.reach(
        leg,
        target.subtractInPlace(leg.ball.applyRotationQuaternionToRef(armature.rotations[leg.end], scratch)),
      );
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

  private findRung({ end, length }: Limb, highest: number, metres: number, phase: number): void {
    const cycle = wrapPhase(phase);
    const reached = smoothstep(0.5, 1, cycle);
    const { x } = this.armature.positions[end];
    const drawnBack = DRAW_BACK * length * Math.sin(Math.PI * reached);
    target.set(
      Math.sign(x) * Math.min(Math.abs(x), HALF_WIDTH),
      Math.min(this.top, highest + metres * (reached - cycle)),
      this.gap - drawnBack,
    );
  }

  private reach(limb: Limb, end: Vector3): void {
    const { armature } = this;
    Vector3.LerpToRef(armature.positions[limb.end], end, this.weight, end);
    armature.reach(limb, end, rotation.copyFrom(armature.rotations[limb.end]));
  }
}
