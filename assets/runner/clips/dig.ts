import { keyed } from '../../biped/stance.ts';
import { type RunnerStance, runnerClip, STANDING } from '../rig.ts';

const READY: RunnerStance = {
  ...STANDING,
  hips: [0, 0.85, -0.16],
  pelvis: [8, -10, 0],
  torso: [10, 0, 0],
  gaze: [8, 0, 0],
  wristLeft: [0.02, 1.02, 0.16],
  wristRight: [-0.1, 1.1, 0.2],
  toeLeft: [0.18, 0, 0.22],
  toeRight: [-0.18, 0, -0.28],
  wristTilt: 10,
  elbowsOut: 0.7,
  wind: 25,
};

export const dig = runnerClip({
  name: 'dig',
  seconds: 0.7,
  steps: 24,
  playback: { drive: { by: 'time' } },
  stance: keyed(READY, [
    [0, {}],
    [
      0.45,
      {
        hips: [0, 0.89, -0.22],
        pelvis: [-2, -18, 0],
        torso: [-14, -14, 0],
        wristLeft: [-0.06, 1.62, -0.02],
        wristRight: [-0.2, 1.76, -0.14],
        wristTilt: 0,
        wind: 10,
      },
    ],
    [
      0.64,
      {
        hips: [0, 0.78, -0.18],
        pelvis: [16, 0, 0],
        torso: [24, 10, 0],
        wristLeft: [0.06, 0.84, 0.2],
        wristRight: [-0.05, 0.88, 0.3],
        wristTilt: 15,
        wind: 60,
      },
    ],
    [0.76, { wind: 48 }],
    [1, READY],
  ]),
});
