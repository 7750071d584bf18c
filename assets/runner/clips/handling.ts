import { keyed } from '../../biped/stance.ts';
import { runnerClip, STANDING } from '../rig.ts';

export const throwing = runnerClip({
  name: 'throw',
  seconds: 0.4,
  steps: 12,
  playback: { drive: { by: 'progress' }, fade: 0.1 },
  stance: keyed(STANDING, [
    [0, { torso: [-6, -35, 0], wristLeft: [0.15, 1.3, 0.42], wristRight: [-0.36, 1.62, -0.3], elbowsOut: 0.9 }],
    [0.35, { torso: [16, 25, 0], wristLeft: [0.34, 1.05, -0.05], wristRight: [-0.12, 1.5, 0.66] }],
    [0.6, { torso: [20, 32, 0], wristRight: [0.02, 1.05, 0.5] }],
    [1, STANDING],
  ]),
});

export const build = runnerClip({
  name: 'build',
  seconds: 0.35,
  steps: 10,
  playback: { drive: { by: 'progress' }, fade: 0.1 },
  stance: keyed(STANDING, [
    [0, { wristLeft: [0.2, 1.2, 0.25], wristRight: [-0.2, 1.2, 0.25] }],
    [0.4, { hips: [0, 0.86, 0], torso: [26, 0, 0], wristLeft: [0.18, 1, 0.6], wristRight: [-0.18, 1, 0.6] }],
    [1, STANDING],
  ]),
});
