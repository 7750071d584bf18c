import { keyed } from '../../biped/stance.ts';
import { runnerClip, STANDING } from '../rig.ts';

/** Over the obstacle, its top is this far above the body's feet. */
const TOP = 0.28;

/** A speed vault: the left hand takes the weight, and the legs swing through on the right. */
export const vault = runnerClip({
  name: 'vault',
  seconds: 0.42,
  steps: 24,
  playback: { drive: { by: 'progress' }, fade: 0.08, hold: { hands: 'left', from: 0.38, to: 0.54 } },
  stance: keyed(STANDING, [
    // Push off.
    [
      0,
      {
        hips: [0, 0.88, 0],
        pelvis: [14, 0, 0],
        torso: [16, 0, 0],
        wristLeft: [0.24, 1.15, 0.48],
        wristRight: [-0.32, 1.05, -0.2],
        toeLeft: [0.09, 0.04, -0.38],
        toeRight: [-0.1, 0.34, 0.32],
        heelLeft: 55,
        heelRight: 25,
        wind: 75,
      },
    ],
    // The hand comes down, and the knees come up.
    [
      0.32,
      {
        hips: [-0.14, TOP + 0.42, -0.12],
        pelvis: [6, -10, -32],
        torso: [34, 0, -16],
        gaze: [12, 0, -10],
        wristLeft: [0.25, TOP + 0.2, 0.36],
        wristRight: [-0.3, TOP + 0.95, 0.4],
        toeLeft: [-0.42, TOP + 0.08, -0.2],
        toeRight: [-0.62, TOP + 0.24, 0.16],
        palmsFlat: 0.6,
        wind: 90,
      },
    ],
    // Through, almost lying on the left side.
    [
      0.5,
      {
        hips: [-0.18, TOP + 0.3, 0.02],
        pelvis: [-14, 0, -46],
        torso: [30, 0, -8],
        gaze: [5, 0, -18],
        wristLeft: [0.25, TOP + 0.03, -0.03],
        wristRight: [-0.28, TOP + 1.1, 0.3],
        toeLeft: [-0.58, TOP + 0.08, 0.3],
        toeRight: [-0.62, TOP + 0.26, 0.68],
        heelLeft: 15,
        heelRight: -20,
      },
    ],
    // The legs come down, and the hand trails.
    [
      0.75,
      {
        hips: [-0.08, 0.72, 0.08],
        pelvis: [-10, 0, -20],
        torso: [18, 0, 4],
        gaze: [10, 0, -5],
        wristLeft: [0.42, 0.8, -0.32],
        wristRight: [-0.42, 1.25, 0.32],
        toeLeft: [-0.04, 0.08, 0.56],
        toeRight: [-0.36, 0.26, 0.3],
        heelLeft: -5,
        heelRight: 30,
        palmsFlat: 0,
        wind: 110,
      },
    ],
    [
      1,
      {
        hips: [0, 0.85, 0],
        pelvis: [12, 0, 0],
        torso: [14, 0, 0],
        gaze: [6, 0, 0],
        wristLeft: [0.3, 1, -0.2],
        wristRight: [-0.2, 1.2, 0.42],
        toeLeft: [0.08, 0, 0.36],
        toeRight: [-0.1, 0.34, -0.36],
        heelLeft: 0,
        heelRight: 70,
        wind: 85,
      },
    ],
  ]),
});
