import { wave } from '../../kit/curve.ts';
import { runnerClip } from '../rig.ts';

/** Braced on a moving platform, with the feet apart and the arms out. */
export const ride = runnerClip({
  name: 'ride',
  seconds: 2.4,
  steps: 16,
  playback: { drive: { by: 'time' }, fade: 0.3 },
  stance: (phase) => {
    const sway = wave(phase);
    return {
      hips: [0.03 * sway, 0.88 + 0.008 * wave(2 * phase), -0.02],
      pelvis: [6, -12, 2 * sway],
      torso: [8, 8, -4 * sway],
      wristLeft: [0.45, 0.93 + 0.03 * sway, 0.14],
      wristRight: [-0.45, 0.93 - 0.03 * sway, 0.04],
      toeLeft: [0.23, 0, 0.3],
      toeRight: [-0.23, 0, -0.02],
      kneesOut: 0.25,
      wind: 30,
      flutter: 9,
    };
  },
});

/** Carried along a link, hanging from both hands as on a zip line. */
export const link = runnerClip({
  name: 'link',
  seconds: 1.4,
  steps: 16,
  playback: { drive: { by: 'time' }, fade: 0.2 },
  stance: (phase) => {
    const swing = wave(phase);
    return {
      hips: [0, 1, 0.08 + 0.02 * swing],
      pelvis: [-16, 0, 0],
      torso: [8, 0, 0],
      wristLeft: [0.16, 1.98, 0.08],
      wristRight: [-0.16, 1.98, 0.08],
      toeLeft: [0.1, 0.34, 0.54 + 0.08 * swing],
      toeRight: [-0.1, 0.22, 0.36 + 0.08 * wave(phase - 0.15)],
      heelLeft: 15,
      heelRight: 30,
      elbowsOut: 0.8,
      wind: 75,
      flutter: 14,
    };
  },
});
