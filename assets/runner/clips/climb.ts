import { keyed } from '../../biped/stance.ts';
import { runnerClip, STANDING } from '../rig.ts';

/** The clip climbs a ledge this high, with its wall this far ahead. It is warped to the real one. */
const TOP = 2.05;
const WALL = 0.35;
const RELEASE = 0.7;

export const climb = runnerClip({
  name: 'climb',
  seconds: 0.9,
  steps: 40,
  playback: { drive: { by: 'progress' }, fade: 0.12, hold: { hands: 'both', from: 0, to: RELEASE } },
  edge: { x: 0, y: TOP, z: WALL },
  stance: keyed(STANDING, [
    // Hang.
    [
      0,
      {
        hips: [0, 1.15, 0.04],
        gaze: [-30, 0, 0],
        wristLeft: [0.25, TOP + 0.03, WALL - 0.03],
        wristRight: [-0.25, TOP + 0.03, WALL - 0.03],
        palmsFlat: 1,
        elbowsOut: 1,
        kneesOut: 0.5,
        toeLeft: [0.13, 0.48, 0.3],
        toeRight: [-0.11, 0.17, 0.15],
        heelRight: 50,
      },
    ],
    // Pull.
    [
      0.19,
      {
        root: [0, 0.5, 0],
        hips: [0, 1.42, -0.04],
        torso: [12, 0, 0],
        gaze: [-15, 0, 0],
        toeLeft: [0.13, 0.75, 0.3],
        toeRight: [-0.11, 0.53, 0.25],
        heelRight: 25,
      },
    ],
    // The chest comes over the edge.
    [
      0.38,
      {
        root: [0, 0.95, 0],
        hips: [0, 1.87, 0],
        pelvis: [12, 0, 0],
        torso: [24, 0, 0],
        gaze: [5, 0, 0],
        toeLeft: [0.13, 1.02, 0.28],
        toeRight: [-0.13, 1.2, 0.3],
        heelLeft: 25,
        heelRight: 0,
        wind: 30,
      },
    ],
    // Press.
    [
      0.55,
      {
        root: [0, 1.3, 0],
        hips: [0, 2.2, 0.06],
        pelvis: [28, 0, 0],
        torso: [34, 0, 0],
        elbowsOut: 0.4,
        toeLeft: [0.24, 1.78, 0.24],
        toeRight: [-0.12, 1.32, 0.26],
        heelRight: 30,
        wind: 55,
      },
    ],
    // One foot is on top.
    [
      RELEASE,
      {
        root: [0, 1.65, 0.1],
        hips: [0, 2.42, 0.1],
        pelvis: [46, 0, 0],
        torso: [44, 0, 0],
        gaze: [20, 0, 0],
        toeLeft: [0.15, TOP, 0.52],
        toeRight: [-0.11, 1.64, 0.22],
        heelLeft: 10,
        wind: 90,
      },
    ],
    [
      0.86,
      {
        root: [0, TOP, 0.38],
        hips: [0, 2.68, 0.34],
        pelvis: [26, 0, 0],
        torso: [26, 0, 0],
        gaze: [10, 0, 0],
        wristLeft: [0.32, 2.58, 0.5],
        wristRight: [-0.3, 2.65, 0.8],
        palmsFlat: 0,
        kneesOut: 0.15,
        toeRight: [-0.11, TOP + 0.1, 0.36],
        heelRight: 60,
        wind: 65,
      },
    ],
    [
      1,
      {
        root: [0, TOP, 0.5],
        hips: [0, TOP + 0.86, 0.5],
        pelvis: [8, 0, 0],
        torso: [12, 0, 0],
        gaze: [0, 0, 0],
        wristLeft: [0.3, TOP + 0.95, 0.75],
        wristRight: [-0.3, TOP + 0.92, 0.56],
        toeRight: [-0.11, TOP, 0.78],
        heelLeft: 30,
        heelRight: 0,
        wind: 35,
      },
    ],
  ]),
});
