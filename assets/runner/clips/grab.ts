import { STRIKE_LANDS_AT } from '../../../src/game/actor.ts';
import { keyed } from '../../biped/stance.ts';
import { runnerClip, STANDING } from '../rig.ts';

const WIND_UP = 0.8 * STRIKE_LANDS_AT;

export const grab = runnerClip({
  name: 'grab',
  seconds: 0.8,
  steps: 30,
  playback: { drive: { by: 'progress' }, fade: 0.12 },
  stance: keyed(STANDING, [
    [0, {}],
    // Rears up with both arms wide: a shape that no other clip has, and that reads from any side.
    [
      WIND_UP / 2,
      {
        hips: [0, 0.88, -0.06],
        torso: [-14, 0, 0],
        wristLeft: [0.55, 1.7, 0],
        wristRight: [-0.55, 1.7, 0],
        elbowsOut: 1.2,
        wind: 30,
      },
    ],
    [WIND_UP, { torso: [-22, 0, 0], wristLeft: [0.52, 1.76, -0.12], wristRight: [-0.52, 1.76, -0.12] }],
    [
      STRIKE_LANDS_AT,
      {
        hips: [0, 0.8, 0.2],
        pelvis: [14, 0, 0],
        torso: [28, 0, 0],
        wristLeft: [0.12, 1.15, 0.95],
        wristRight: [-0.12, 1.15, 0.95],
        heelRight: 25,
        elbowsOut: 0.6,
        wind: 80,
      },
    ],
    [0.7, { wristLeft: [0.1, 1, 0.8], wristRight: [-0.1, 1, 0.8] }],
    [1, STANDING],
  ]),
});
