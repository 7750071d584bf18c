import { Biped } from '../biped/biped.ts';
import type { Stance } from '../biped/stance.ts';
import type { Posture } from '../kit/posture.ts';

export interface CreatureStance extends Stance {
  /** How far the jaw hangs open, in degrees. */
  readonly maw: number;
}

export const ARM_OUT = 0.7;
export const LEG_OUT = 0.34;

export const CREATURE = new Biped(
  {
    hips: 1.25,
    spine: 1.45,
    chest: 1.85,
    head: [0, 2.32, 0.38],
    arm: { out: ARM_OUT, shoulder: 2.35, elbow: 1.65, wrist: 0.95 },
    leg: { out: LEG_OUT, hip: 1.2, knee: 0.68, ankle: 0.18 },
    toe: 0.3,
    palms: 'back',
  },
  [{ name: 'jaw', parent: 'head', at: [0, 2.2, 0.45] }],
);

export const HUNCHED: CreatureStance = {
  root: [0, 0, 0],
  hips: [0, 1.14, -0.12],
  pelvis: [6, 0, 0],
  torso: [12, 0, 0],
  gaze: [4, 0, 0],
  wristLeft: [0.74, 0.95, 0.4],
  wristRight: [-0.74, 0.95, 0.4],
  toeLeft: [0.42, 0, 0.34],
  toeRight: [-0.42, 0, 0.1],
  heelLeft: 0,
  heelRight: 0,
  kneesOut: 0.3,
  elbowsOut: 0.2,
  wristTilt: 0,
  palmsFlat: 0,
  maw: 16,
};

export function solveCreature(changes: Partial<CreatureStance>): Posture {
  const stance = { ...HUNCHED, ...changes };
  const posture = CREATURE.solve(stance);
  posture.bend('jaw', [stance.maw, 0, 0]);
  return posture;
}
