import { type Gait, stride } from '../../biped/gait.ts';
import type { ClipDesign } from '../../kit/design.ts';
import { runnerClip } from '../rig.ts';

interface RunnerGait extends Gait {
  readonly fromSpeed: number;
  readonly seconds: number;
  readonly wind: number;
}

function gaitClip(name: string, gait: RunnerGait): ClipDesign {
  const { metres, fromSpeed, seconds, wind } = gait;
  return runnerClip({
    name,
    seconds,
    steps: 40,
    playback: { drive: { by: 'stride', metres }, fromSpeed, fade: 0.16 },
    stance: (phase) => ({ ...stride(gait, phase), wind, flutter: wind / 6, kneesOut: 0.04 }),
  });
}

export const walk = gaitClip('walk', {
  fromSpeed: 0.2,
  seconds: 1,
  metres: 1.3,
  contact: 0.55,
  landsAhead: 0.44,
  footOut: 0.1,
  footLift: 0.08,
  pushOff: 35,
  hipHeight: 0.925,
  bounce: -0.018,
  lean: 6,
  twist: 7,
  sway: 1.5,
  armSwing: [
    [0.28, 0.9, -0.15],
    [0.28, 0.87, 0.04],
    [0.25, 0.95, 0.26],
  ],
  wind: 20,
});

export const jog = gaitClip('jog', {
  fromSpeed: 2.1,
  seconds: 0.72,
  metres: 2.4,
  contact: 0.3,
  landsAhead: 0.39,
  footOut: 0.09,
  footLift: 0.24,
  pushOff: 45,
  hipHeight: 0.9,
  bounce: 0.03,
  lean: 14,
  twist: 10,
  sway: 2,
  armSwing: [
    [0.28, 1, -0.1],
    [0.27, 1, 0.18],
    [0.18, 1.16, 0.38],
  ],
  wind: 48,
});

const RUN: RunnerGait = {
  fromSpeed: 4.3,
  seconds: 0.62,
  metres: 3.7,
  contact: 0.225,
  landsAhead: 0.39,
  footOut: 0.08,
  footLift: 0.42,
  pushOff: 55,
  hipHeight: 0.89,
  bounce: 0.04,
  lean: 26,
  twist: 14,
  sway: 2,
  armSwing: [
    [0.3, 1.04, -0.24],
    [0.29, 0.96, 0.2],
    [0.15, 1.28, 0.5],
  ],
  wind: 76,
};

export const run = gaitClip('run', RUN);

/** Quick, high steps with the arms out for balance. The whole figure is leant out from the wall as it plays. */
const ON_WALL: Gait = {
  ...RUN,
  metres: 2.8,
  contact: 0.275,
  footOut: 0.05,
  footLift: 0.38,
  hipHeight: 0.84,
  lean: 20,
  armSwing: [
    [0.46, 1.08, -0.24],
    [0.5, 1.06, 0.14],
    [0.4, 1.32, 0.44],
  ],
};

export const wallRun = runnerClip({
  name: 'wall-run',
  seconds: 0.47,
  steps: 40,
  playback: { drive: { by: 'stride', metres: ON_WALL.metres }, fade: 0.14, wallLean: 0.52 },
  stance: (phase) => ({ ...stride(ON_WALL, phase), wind: 85, flutter: 14, kneesOut: 0.04 }),
});
