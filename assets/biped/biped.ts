import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { smoothstep } from 'hotfoot/math';
import { Posture, turn } from '../kit/posture.ts';
import { type Rig, type RigJoint, SIDES, type Side, type Triple } from '../kit/rig.ts';
import type { Stance } from './stance.ts';

/** Where the joints are at rest: heights, and for limbs also their distance from the middle. */
export interface Proportions {
  readonly hips: number;
  readonly spine: number;
  readonly chest: number;
  readonly head: Triple;
  readonly arm: { readonly out: number; readonly shoulder: number; readonly elbow: number; readonly wrist: number };
  readonly leg: { readonly out: number; readonly hip: number; readonly knee: number; readonly ankle: number };
  /** How far the ball of the foot is ahead of the ankle. */
  readonly toe: number;
  /** Where the palms face while the arms hang. */
  readonly palms: 'back' | 'inwards';
}

const FINGERS_FORWARD = turn([-90, 0, 0]);
/** The toes lie flat under a raised heel until the foot is this many metres up. */
const TOES_FLAT_BELOW = 0.1;

/** A two-legged rig, and the solver that turns a stance into its joints' rotations. */
export class Biped {
  readonly rig: Rig;

  constructor(
    private readonly proportions: Proportions,
    extraJoints: Rig,
  ) {
    const { hips, spine, chest, head, arm, leg, toe } = proportions;
    const limbs = SIDES.flatMap(({ side, sign }): RigJoint[] => [
      { name: `upperArm${side}`, parent: 'chest', at: [sign * arm.out, arm.shoulder, 0] },
      { name: `forearm${side}`, parent: `upperArm${side}`, at: [sign * arm.out, arm.elbow, 0] },
      { name: `hand${side}`, parent: `forearm${side}`, at: [sign * arm.out, arm.wrist, 0] },
      { name: `thigh${side}`, parent: 'hips', at: [sign * leg.out, leg.hip, 0] },
      { name: `shin${side}`, parent: `thigh${side}`, at: [sign * leg.out, leg.knee, 0] },
      { name: `foot${side}`, parent: `shin${side}`, at: [sign * leg.out, leg.ankle, 0] },
      { name: `toes${side}`, parent: `foot${side}`, at: [sign * leg.out, 0, toe] },
    ]);
    this.rig = [
      { name: 'root', at: [0, 0, 0] },
      { name: 'hips', parent: 'root', at: [0, hips, 0] },
      { name: 'spine', parent: 'hips', at: [0, spine, 0] },
      { name: 'chest', parent: 'spine', at: [0, chest, 0] },
      { name: 'head', parent: 'chest', at: head },
      ...limbs,
      ...extraJoints,
    ];
  }

  solve(stance: Stance): Posture {
    const posture = new Posture(this.rig);
    const [pitch, yaw, roll] = stance.torso;
    posture.place('root', Quaternion.Identity(), new Vector3(...stance.root));
    posture.place('hips', turn(stance.pelvis), new Vector3(...stance.hips));
    posture.bend('spine', [pitch / 2, yaw / 2, roll / 2]);
    posture.bend('chest', [pitch / 2, yaw / 2, roll / 2]);
    posture.place('head', turn(stance.gaze));
    for (const side of SIDES) {
      this.solveLeg(posture, stance, side);
      this.solveArm(posture, stance, side);
    }
    return posture;
  }

  private solveLeg(posture: Posture, stance: Stance, { side, sign }: Side): void {
    const { leg, toe } = this.proportions;
    const foot = turn([stance[`heel${side}`], 0, 0]);
    const ankle = new Vector3(...stance[`toe${side}`]).add(
      new Vector3(0, leg.ankle, -toe).applyRotationQuaternion(foot),
    );
    const joints = [`thigh${side}`, `shin${side}`, `foot${side}`];
    posture.reach(joints, ankle, { direction: 1, flare: sign * stance.kneesOut });
    posture.place(`foot${side}`, foot);
    const lifted = smoothstep(0, TOES_FLAT_BELOW, stance[`toe${side}`][1]);
    posture.bend(`toes${side}`, [-Math.max(0, stance[`heel${side}`]) * (1 - lifted), 0, 0]);
  }

  private solveArm(posture: Posture, stance: Stance, { side, sign }: Side): void {
    const hand = `hand${side}`;
    const joints = [`upperArm${side}`, `forearm${side}`, hand];
    posture.reach(joints, new Vector3(...stance[`wrist${side}`]), { direction: -1, flare: sign * stance.elbowsOut });
    posture.bend(hand, [stance.wristTilt, 0, 0]);
    const flat = FINGERS_FORWARD.multiply(turn([0, this.proportions.palms === 'inwards' ? -sign * 90 : 0, 0]));
    posture.place(hand, Quaternion.Slerp(posture.of(hand).rotation, flat, stance.palmsFlat));
  }
}
