import { keyed } from '../../biped/stance.ts';
import { type RunnerStance, runnerClip, STANDING } from '../rig.ts';

/** Where the jump ends and the fall begins. */
const APEX: RunnerStance = {
  ...STANDING,
  hips: [0, 0.95, 0],
  pelvis: [4, 0, 0],
  torso: [16, 8, 0],
  wristLeft: [0.52, 1.22, -0.14],
  wristRight: [-0.42, 1.4, 0.42],
  toeLeft: [0.11, 0.42, 0.52],
  toeRight: [-0.11, 0.42, -0.42],
  heelLeft: 10,
  heelRight: 95,
  elbowsOut: 0.6,
  wind: 75,
  flutter: 10,
};

const PUSHING_OFF: Partial<RunnerStance> = {
  hips: [0, 1, 0],
  torso: [8, 16, 0],
  gaze: [-10, 0, 0],
  wristLeft: [0.33, 1.08, -0.3],
  wristRight: [-0.2, 1.6, 0.4],
  toeLeft: [0.1, 0.45, 0.3],
  toeRight: [-0.1, 0.04, -0.28],
  heelLeft: 35,
  heelRight: 70,
  wind: 35,
};

const REACHING_DOWN: Partial<RunnerStance> = {
  torso: [12, 0, 0],
  gaze: [16, 0, 0],
  wristLeft: [0.62, 1.45, 0.12],
  wristRight: [-0.6, 1.5, 0.25],
  toeLeft: [0.13, 0.08, 0.38],
  toeRight: [-0.13, 0.14, 0],
  heelLeft: 10,
  heelRight: 45,
  wind: 115,
};

const PLUNGING: Partial<RunnerStance> = {
  wristLeft: [0.55, 1.72, 0.15],
  wristRight: [-0.55, 1.75, 0.2],
  toeLeft: [0.15, 0.04, 0.28],
  toeRight: [-0.15, 0.08, 0.1],
  wind: 150,
};

export const jump = runnerClip({
  name: 'jump',
  seconds: 0.35,
  steps: 12,
  playback: { drive: { by: 'arc', from: 7, to: 0 }, fade: 0.12 },
  stance: keyed(APEX, [
    [0, PUSHING_OFF],
    [1, APEX],
  ]),
});

export const fall = runnerClip({
  name: 'fall',
  seconds: 0.7,
  steps: 20,
  playback: { drive: { by: 'arc', from: 0, to: -14 }, fade: 0.2 },
  stance: keyed(APEX, [
    [0, {}],
    [0.45, REACHING_DOWN],
    [1, PLUNGING],
  ]),
});

export const land = runnerClip({
  name: 'land',
  seconds: 0.38,
  steps: 12,
  playback: { drive: { by: 'progress' }, fade: 0.1 },
  stance: keyed(STANDING, [
    [
      0,
      {
        hips: [0, 0.84, -0.02],
        torso: [14, 0, 0],
        wristLeft: [0.5, 1.1, 0.2],
        wristRight: [-0.5, 1.1, 0.2],
        wind: 100,
      },
    ],
    [
      0.35,
      {
        hips: [0, 0.58, -0.1],
        pelvis: [22, 0, 0],
        torso: [30, 0, 0],
        gaze: [14, 0, 0],
        wristLeft: [0.42, 0.6, 0.3],
        wristRight: [-0.36, 0.52, 0.36],
        kneesOut: 0.35,
        wind: 75,
      },
    ],
    [1, STANDING],
  ]),
});
