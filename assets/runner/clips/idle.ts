import { wave } from '../../kit/curve.ts';
import { runnerClip } from '../rig.ts';

export const idle = runnerClip({
  name: 'idle',
  seconds: 3,
  steps: 20,
  playback: { drive: { by: 'time' }, fade: 0.22 },
  stance: (phase) => {
    const breath = wave(2 * phase);
    const shift = wave(phase);
    return {
      hips: [0.015 * shift, 0.942 + 0.005 * breath, 0],
      pelvis: [2, -6, 0],
      torso: [5 - 1.5 * breath, 4, 1.5 * shift],
      gaze: [0, 12 * shift, 0],
      wristLeft: [0.3, 0.91 + 0.01 * breath, 0.1],
      wristRight: [-0.3, 0.91 + 0.01 * breath, 0.07],
    };
  },
});
