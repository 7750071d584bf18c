import { keyed } from '../../biped/stance.ts';
import { runnerClip, STANDING } from '../rig.ts';

export const flinch = runnerClip({
  name: 'flinch',
  seconds: 0.6,
  steps: 12,
  playback: { drive: { by: 'progress' }, fade: 0.06 },
  stance: keyed(STANDING, [
    [0, { torso: [-24, 12, 0], gaze: [-25, 0, 0], wristLeft: [0.55, 1.4, 0.1], wristRight: [-0.55, 1.3, 0.1] }],
    [
      0.45,
      {
        hips: [0, 0.8, -0.05],
        torso: [34, -10, 0],
        gaze: [25, 0, 0],
        wristLeft: [0.12, 1.25, 0.45],
        wristRight: [-0.1, 0.95, 0.25],
      },
    ],
    [1, STANDING],
  ]),
});

/** Down on one knee, where it stays. */
export const slump = runnerClip({
  name: 'slump',
  seconds: 0.9,
  steps: 14,
  playback: { drive: { by: 'progress' }, fade: 0.08 },
  stance: keyed(STANDING, [
    [0, { torso: [-24, 12, 0], gaze: [-25, 0, 0], wristLeft: [0.55, 1.4, 0.1], wristRight: [-0.55, 1.3, 0.1] }],
    [
      0.65,
      {
        hips: [0, 0.48, -0.1],
        torso: [30, 0, 0],
        gaze: [20, 0, 0],
        wristLeft: [0.2, 0.6, 0.3],
        wristRight: [-0.32, 0.4, 0.2],
        toeRight: [-0.15, 0, -0.5],
        heelRight: 65,
      },
    ],
    [1, { torso: [44, 0, 0], gaze: [45, 0, 0] }],
  ]),
});

/** Both fists in the air, where they stay. */
export const cheer = runnerClip({
  name: 'cheer',
  seconds: 0.7,
  steps: 12,
  playback: { drive: { by: 'progress' }, fade: 0.15 },
  stance: keyed(STANDING, [
    [0, {}],
    [0.35, { hips: [0, 0.8, 0], torso: [18, 0, 0], wristLeft: [0.3, 1.1, 0.35], wristRight: [-0.3, 1.1, 0.35] }],
    [
      0.75,
      {
        hips: STANDING.hips,
        torso: [-10, 0, 0],
        gaze: [-22, 0, 0],
        wristLeft: [0.45, 1.92, 0.08],
        wristRight: [-0.45, 1.92, 0.08],
        elbowsOut: 0.9,
      },
    ],
    [1, { torso: [-6, 0, 0] }],
  ]),
});
