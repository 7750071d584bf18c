import { Biped } from '../biped/biped.ts';
import type { Stance } from '../biped/stance.ts';
import { wave } from '../kit/curve.ts';
import type { ClipDesign } from '../kit/design.ts';
import { type Posture, turn } from '../kit/posture.ts';

export interface RunnerStance extends Stance {
  /** How far the scarf or cape streams back: 0 hangs down and 90 is level. */
  readonly wind: number;
  /** How far it flaps either way. */
  readonly flutter: number;
}

export const ARM_OUT = 0.215;
export const LEG_OUT = 0.1;
export const ANKLE_HEIGHT = 0.09;

export const RUNNER = new Biped(
  {
    hips: 0.96,
    spine: 1.06,
    chest: 1.26,
    head: [0, 1.52, 0],
    arm: { out: ARM_OUT, shoulder: 1.43, elbow: 1.14, wrist: 0.88 },
    leg: { out: LEG_OUT, hip: 0.94, knee: 0.52, ankle: ANKLE_HEIGHT },
    toe: 0.15,
    palms: 'inwards',
  },
  [
    { name: 'cloth1', parent: 'chest', at: [0, 1.47, -0.13] },
    { name: 'cloth2', parent: 'cloth1', at: [0, 1.22, -0.16] },
    { name: 'cloth3', parent: 'cloth2', at: [0, 0.97, -0.18] },
  ],
);

export const STANDING: RunnerStance = {
  root: [0, 0, 0],
  hips: [0, 0.945, 0],
  pelvis: [2, 0, 0],
  torso: [4, 0, 0],
  gaze: [0, 0, 0],
  wristLeft: [0.3, 0.89, 0.09],
  wristRight: [-0.3, 0.89, 0.07],
  toeLeft: [0.15, 0, 0.23],
  toeRight: [-0.15, 0, 0.06],
  heelLeft: 0,
  heelRight: 0,
  kneesOut: 0.12,
  elbowsOut: 0.35,
  wristTilt: 0,
  palmsFlat: 0,
  wind: 9,
  flutter: 4,
};

const CLOTH_JOINTS = ['cloth1', 'cloth2', 'cloth3'];
const FLAPS_PER_CLIP = 2;
/** The share of a flap by which each joint trails the one before. */
const FLAP_LAG = 0.27;

export type RunnerClip = Omit<ClipDesign, 'posture'> & { stance(phase: number): Partial<RunnerStance> };

/** A clip of the runner, from what differs from `STANDING` at each phase. */
export function runnerClip({ stance, ...design }: RunnerClip): ClipDesign {
  const posture = (phase: number): Posture => {
    const whole = { ...STANDING, ...stance(phase) };
    const solved = RUNNER.solve(whole);
    for (const [index, joint] of CLOTH_JOINTS.entries()) {
      const cycles = phase * FLAPS_PER_CLIP - index * FLAP_LAG;
      const size = (whole.flutter * (index + 1)) / 2;
      solved.place(joint, turn([whole.wind + size * wave(cycles), 0, (size / 2) * wave(phase - index * FLAP_LAG)]));
    }
    return solved;
  };
  return { ...design, posture };
}
