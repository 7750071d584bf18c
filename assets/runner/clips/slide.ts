import { wave } from '../../kit/curve.ts';
import { runnerClip } from '../rig.ts';

/**
 * Feet first, with the head well behind the hips. The figure starts behind the body and ends ahead of it,
 * so the head is down before a tunnel of any length and clear of it before it comes up.
 */
const START = -0.05;
const END = 0.45;

export const slide = runnerClip({
  name: 'slide',
  seconds: 0.8,
  steps: 16,
  // The fade is short, because a slide may start with the face against the cover.
  playback: { drive: { by: 'progress' }, fade: 0.06 },
  stance: (phase) => {
    const ahead = START + (END - START) * phase;
    const judder = wave(2 * phase);
    return {
      hips: [0, 0.19, ahead],
      pelvis: [-76, 0, 0],
      torso: [16 + judder, -14, 0],
      gaze: [-32, 0, 0],
      wristLeft: [0.36, 0.5 + 0.02 * judder, ahead - 0.05],
      wristRight: [-0.5, 0.1, ahead - 0.3],
      toeLeft: [0.1, 0.2, ahead + 0.92],
      toeRight: [-0.16, 0.05, ahead + 0.66],
      heelLeft: -60,
      heelRight: -15,
      kneesOut: 0.4,
      elbowsOut: 0.9,
      wristTilt: 40,
      wind: 88,
      flutter: 8,
    };
  },
});
