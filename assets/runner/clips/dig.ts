import { keyed } from '../../biped/stance.ts';
import { type RunnerStance, runnerClip, STANDING } from '../rig.ts';

const READY: RunnerStance = {
  ...STANDING,
  hips: [0, 0.85, -0.16],
  pelvis: [8, -10, 0],
  torso: [10, 0, 0],
  gaze: [8, 0, 0],
  wristLeft: [-0.04, 1, 0.2],
  wristRight: [-0.16, 1.1, 0.28],
  toeLeft: [0.18, 0, 0.22],
  toeRight: [-0.18, 0, -0.28],
  wristTilt: 45,
  elbowsOut: 0.7,
  wind: 25,
};

export const dig = runnerClip({
  name: 'dig',
  seconds: 0.7,
  steps: 24,
  playback: { drive: { by: 'time' }, aim: { x: 0, y: 1.1, z: 1 } },
  stance: keyed(READY, [
    [0, {}],
    [
      0.45,
      {
        hips: [0, 0.89, -0.22],
        pelvis: [-2, -18, 0],
        torso: [-14, -14, 0],
        wristLeft: [-0.14, 1.52, 0.06],
        wristRight: [-0.34, 1.78, -0.12],
        wristTilt: 35,
        wind: 10,
      },
    ],
    [
      0.64,
      {
        hips: [0, 0.78, -0.18],
        pelvis: [16, 0, 0],
        torso: [24, 10, 0],
        wristLeft: [0.04, 0.86, 0.3],
        wristRight: [-0.05, 0.9, 0.44],
        wristTilt: 48,
        wind: 60,
      },
    ],
    [0.76, { wind: 48 }],
    [1, READY],
  ]),
});
