import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp, seededRandom } from 'hotfoot/math';
import { STRIKE_LANDS_AT } from '../../src/game/actor.ts';
import { type Gait, stride } from '../biped/gait.ts';
import { keyed } from '../biped/stance.ts';
import { wave } from '../kit/curve.ts';
import type { ClipDesign } from '../kit/design.ts';
import { Posture, turn } from '../kit/posture.ts';
import { CREATURE, type CreatureStance, HUNCHED, solveCreature } from './rig.ts';

const idle: ClipDesign = {
  name: 'idle',
  seconds: 3.2,
  steps: 16,
  playback: { drive: { by: 'time' }, fade: 0.35 },
  posture: (phase) => {
    const breath = wave(phase);
    return solveCreature({
      hips: [0, 1.14 + 0.025 * breath, -0.12],
      torso: [12 - 4 * breath, 0, 0],
      gaze: [4, 14 * wave(phase + 0.25), 0],
      maw: 18 + 8 * breath,
    });
  },
};

const LUMBER: Gait = {
  metres: 3.8,
  contact: 0.325,
  landsAhead: 0.72,
  footOut: 0.36,
  footLift: 0.36,
  pushOff: 45,
  hipHeight: 1.07,
  bounce: 0.06,
  lean: 26,
  twist: 11,
  sway: 7,
  armSwing: [
    [0.74, 1.05, -0.3],
    [0.76, 0.85, 0.5],
    [0.55, 1.35, 1.3],
  ],
};

const PROWL: Gait = {
  ...LUMBER,
  metres: 2,
  contact: 0.55,
  footLift: 0.2,
  pushOff: 30,
  bounce: -0.03,
  lean: 20,
  armSwing: [
    [0.74, 0.9, -0.05],
    [0.75, 0.85, 0.35],
    [0.7, 1, 0.8],
  ],
};

function gaitClip(name: string, gait: Gait, fromSpeed: number): ClipDesign {
  return {
    name,
    seconds: 1,
    steps: 40,
    playback: { drive: { by: 'stride', metres: gait.metres }, fromSpeed, fade: 0.3 },
    posture: (phase) => solveCreature({ ...stride(gait, phase), maw: 26 + 8 * wave(2 * phase) }),
  };
}

const BELLOWING: Partial<CreatureStance> = {
  hips: [0, 1.12, 0],
  torso: [-6, 0, 0],
  gaze: [-22, 0, 0],
  wristLeft: [1.35, 2.1, 0.55],
  wristRight: [-1.35, 2.1, 0.55],
  elbowsOut: 0.6,
  maw: 58,
};

const roaring = keyed(HUNCHED, [
  [0, {}],
  [0.18, { hips: [0, 1.02, -0.2], torso: [28, 0, 0], gaze: [25, 0, 0], maw: 4 }],
  [0.36, BELLOWING],
  [0.8, { torso: [4, 0, 0], gaze: [-12, 0, 0] }],
  [1, HUNCHED],
]);

const roar: ClipDesign = {
  name: 'roar',
  seconds: 1.6,
  steps: 40,
  playback: { drive: { by: 'progress' } },
  posture: (phase) => {
    const stance = roaring(phase);
    const shake = wave(6 * phase) * Math.max(0, stance.maw - HUNCHED.maw) * 0.2;
    return solveCreature({ ...stance, gaze: [stance.gaze[0], shake, shake / 2] });
  },
};

const WIND_UP = 0.75 * STRIKE_LANDS_AT;

const slamming = keyed(HUNCHED, [
  [0, {}],
  [0.33 * WIND_UP, { torso: [0, 0, 0], wristLeft: [0.7, 2.2, 1.05], wristRight: [-0.7, 2.2, 1.05], maw: 30 }],
  [
    0.7 * WIND_UP,
    { hips: [0, 1.2, -0.15], torso: [-20, 0, 0], wristLeft: [0.35, 3.4, 0], wristRight: [-0.35, 3.4, 0], maw: 50 },
  ],
  [WIND_UP, { torso: [-28, 0, 0], wristLeft: [0.3, 3.35, -0.35], wristRight: [-0.3, 3.35, -0.35] }],
  [0.89 * STRIKE_LANDS_AT, { torso: [10, 0, 0], wristLeft: [0.3, 2.6, 1.3], wristRight: [-0.3, 2.6, 1.3] }],
  [
    STRIKE_LANDS_AT,
    {
      hips: [0, 0.86, 0.05],
      pelvis: [26, 0, 0],
      torso: [38, 0, 0],
      gaze: [15, 0, 0],
      wristLeft: [0.32, 0.36, 1.55],
      wristRight: [-0.32, 0.36, 1.55],
    },
  ],
  [0.68, { maw: 25 }],
  [1, HUNCHED],
]);

const slam: ClipDesign = {
  name: 'slam',
  seconds: 1.3,
  steps: 40,
  playback: {
    drive: { by: 'progress' },
  },
  posture: (phase) => solveCreature(slamming(phase)),
};

const BURIED = -3.4;

const rising = keyed(HUNCHED, [
  [
    0,
    {
      hips: [0, BURIED + 0.6, -0.3],
      wristLeft: [0.6, -0.8, 0.3],
      wristRight: [-0.6, -1.2, 0.3],
      toeLeft: [0.42, BURIED, 0.3],
      toeRight: [-0.42, BURIED, 0.1],
    },
  ],
  // A claw breaks the surface, both take hold of the ground, and it hauls itself out.
  [0.18, { hips: [0, -1.7, -0.3], wristLeft: [0.7, 0.75, 0.4], wristRight: [-0.7, 0.1, 0.4], gaze: [-30, 0, 0] }],
  [0.38, { hips: [0, -0.75, -0.3], wristLeft: [0.9, 0.18, 0.8], wristRight: [-0.9, 0.18, 0.8], palmsFlat: 1, maw: 45 }],
  [
    0.66,
    {
      hips: [0, 0.45, -0.25],
      torso: [45, 0, 0],
      gaze: [0, 0, 0],
      toeLeft: [0.42, 0, 0.34],
      toeRight: [-0.42, -0.5, 0.1],
    },
  ],
  [1, HUNCHED],
]);

const rise: ClipDesign = {
  name: 'rise',
  seconds: 2,
  steps: 30,
  playback: {
    drive: { by: 'progress' },
    fade: 0,
    wholeBody: true,
  },
  posture: (phase) => solveCreature(rising(phase)),
};

const sagging = keyed(HUNCHED, [
  [0, {}],
  [0.15, { ...BELLOWING, wristLeft: [1, 1.5, 0.6], wristRight: [-1, 1.5, 0.6] }],
  [0.45, { hips: [0, 0.75, -0.1], torso: [30, 0, 10], gaze: [35, 0, 0] }],
]);

/** Each boulder comes loose in its turn, drops onto a heap, and the heap sinks away. */
function fallApart(phase: number): Posture {
  const whole = solveCreature(sagging(phase));
  const pieces = new Posture(CREATURE.rig);
  const random = seededRandom(3);
  const sunk = clamp((phase - 0.65) / 0.35, 0, 1) ** 2 * 1.9;
  for (const { name } of CREATURE.rig.slice(1)) {
    const { position, rotation } = whole.of(name);
    const fallen = clamp((phase - 0.18 - 0.2 * random()) / 0.3, 0, 1) ** 2;
    const heap = new Vector3(position.x * 1.2 + random() - 0.5, 0.15, position.z + random() - 0.7);
    const tumble = turn([fallen * (40 + 50 * random()), 0, fallen * 90 * (random() - 0.5)]);
    pieces.place(
      name,
      tumble.multiply(rotation),
      Vector3.Lerp(position, heap, fallen).addInPlaceFromFloats(0, -sunk, 0),
    );
  }
  return pieces;
}

const crumble: ClipDesign = {
  name: 'crumble',
  seconds: 1.8,
  steps: 30,
  playback: { drive: { by: 'progress' }, wholeBody: true },
  posture: fallApart,
};

export const CREATURE_CLIPS: readonly ClipDesign[] = [
  idle,
  gaitClip('prowl', PROWL, 0.2),
  gaitClip('lumber', LUMBER, 2.4),
  roar,
  slam,
  rise,
  crumble,
];
