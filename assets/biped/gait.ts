import { curve, type Key, wave } from '../kit/curve.ts';
import type { Triple } from '../kit/rig.ts';
import type { Stance } from './stance.ts';

/** A way of covering ground, in metres and degrees. The left foot lands at phase 0. */
export interface Gait {
  /** The ground covered by two steps. */
  readonly metres: number;
  /** The share of the cycle for which a foot is down. */
  readonly contact: number;
  /** How far ahead of the hips the ball of the foot lands, and how far to the side. */
  readonly landsAhead: number;
  readonly footOut: number;
  readonly footLift: number;
  /** The heel's angle as the foot pushes off. */
  readonly pushOff: number;
  readonly hipHeight: number;
  /** The hips sink this far in mid-contact. A walk vaults over its leg instead, and has a negative bounce. */
  readonly bounce: number;
  readonly lean: number;
  readonly twist: number;
  readonly sway: number;
  /** The left wrist at the back, the middle and the front of its swing. */
  readonly armSwing: readonly [Triple, Triple, Triple];
}

/** A swinging foot's keys: leaving, trailing, passing, reaching and landing. */
const SWING_PHASES = [0, 0.18, 0.52, 0.86, 1];
/** The share of the swing, at each end, in which the foot still moves with the ground. */
const TAKE_UP = 0.15;

export function stride(gait: Gait, phase: number): Partial<Stance> {
  const left = step(gait, phase % 1);
  const right = step(gait, (phase + 0.5) % 1);
  const sinceMidContact = phase - gait.contact / 2;
  const overLeftFoot = wave(sinceMidContact + 0.25);
  const leftArmForward = wave(sinceMidContact);
  const [x, y, z] = swingArm(gait, -leftArmForward);
  const rise = -gait.bounce * wave(2 * sinceMidContact + 0.25);
  const [leftX, leftY, leftZ] = swingArm(gait, leftArmForward);
  return {
    hips: [gait.footOut * 0.15 * overLeftFoot, gait.hipHeight + rise, 0],
    pelvis: [gait.lean / 2, (gait.twist / 2) * leftArmForward, 0],
    torso: [gait.lean / 2, -1.5 * gait.twist * leftArmForward, -gait.sway * overLeftFoot],
    gaze: [gait.lean / 4, 0, 0],
    wristLeft: [leftX, leftY + rise, leftZ],
    wristRight: [-x, y + rise, z],
    toeLeft: [gait.footOut, left.height, left.ahead],
    toeRight: [-gait.footOut, right.height, right.ahead],
    heelLeft: left.heel,
    heelRight: right.heel,
  };
}

/** A planted foot moves back at exactly the pace of the ground, which is what keeps it from skating. */
function step(gait: Gait, phase: number): { ahead: number; height: number; heel: number } {
  const { metres, contact, landsAhead, footLift, pushOff } = gait;
  if (phase <= contact) {
    const heel = pushOff * Math.max(0, (2 * phase) / contact - 1) ** 2;
    return { ahead: landsAhead - metres * phase, height: 0, heel };
  }
  const leaves = landsAhead - metres * contact;
  const overshoot = footLift * 0.35;
  const swing = (phase - contact) / (1 - contact);
  const through = (...values: number[]): number => {
    return curve(
      SWING_PHASES.map((at, index): Key => [at, values[index]]),
      swing,
    );
  };
  // The foot leaves and meets the ground still moving back with it, and takes up its swing in the air.
  const withGround = swing < 0.5 ? landsAhead - metres * phase : landsAhead + metres * (1 - phase);
  const inAir = through(leaves, leaves - overshoot, (leaves + landsAhead) / 2, landsAhead + overshoot, landsAhead);
  const grounded = Math.max(0, 1 - Math.min(swing, 1 - swing) / TAKE_UP) ** 2;
  return {
    ahead: inAir + (withGround - inAir) * grounded,
    height: footLift * Math.sin(Math.PI * swing) * through(1.5, 1.4, 0.9, 0.9, 1),
    heel: through(pushOff, pushOff * 1.7, pushOff, -10, 0),
  };
}

/** A parabola through the three points of the swing; `forward` runs from -1 to 1. */
function swingArm({ armSwing: [back, middle, front] }: Gait, forward: number): Triple {
  const at = (axis: number): number => {
    const bow = (front[axis] + back[axis]) / 2 - middle[axis];
    return middle[axis] + ((front[axis] - back[axis]) / 2) * forward + bow * forward ** 2;
  };
  return [at(0), at(1), at(2)];
}
