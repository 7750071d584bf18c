import { smoothstep } from 'hotfoot/math';
import { wave } from '../../kit/curve.ts';
import type { Triple } from '../../kit/rig.ts';
import { runnerClip } from '../rig.ts';

/** The height gained in one cycle, and the distance from the body to the rungs. */
const METRES = 1.2;
const RUNGS = 0.3;
const DRAW_BACK = 0.13;

/** A hand or a foot: it holds its rung for half the cycle while the body rises, and then reaches for the next. */
function limb([x, highest, z]: Triple, phase: number): Triple {
  const cycle = phase % 1;
  const reached = smoothstep(0.5, 1, cycle);
  return [x, highest + METRES * (reached - cycle), z - DRAW_BACK * Math.sin(Math.PI * reached)];
}

export const ladder = runnerClip({
  name: 'ladder',
  seconds: 0.6,
  steps: 32,
  playback: { drive: { by: 'height', metres: METRES }, fade: 0.14 },
  stance: (phase) => ({
    hips: [0.03 * wave(phase), 0.88, -0.1],
    torso: [10, 0, 4 * wave(phase + 0.25)],
    gaze: [-22, 0, 0],
    wristLeft: limb([0.2, 1.8, RUNGS - 0.05], phase),
    wristRight: limb([-0.2, 1.8, RUNGS - 0.05], phase + 0.5),
    toeLeft: limb([0.12, 0.6, RUNGS], phase + 0.5),
    toeRight: limb([-0.12, 0.6, RUNGS], phase),
    heelLeft: 12,
    heelRight: 12,
    kneesOut: 0.6,
    elbowsOut: 0.7,
    palmsFlat: 0.6,
    wind: 14,
  }),
});
