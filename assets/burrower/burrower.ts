import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { STRIKE_LANDS_AT } from '../../src/game/actor.ts';
import { curve, type Key, wave } from '../kit/curve.ts';
import type { ClipDesign, ModelDesign } from '../kit/design.ts';
import { Posture, turn } from '../kit/posture.ts';
import { type Rig, type RigJoint, SIDES, type Side } from '../kit/rig.ts';
import { Shape } from '../kit/shape.ts';

const SHELL = '#8e1628';
const CHITIN = '#251d24';
const BRONZE = '#d29a3c';
const WING = '#e6cfa0';
const EMBER = '#ff8a24';

/** The height of the body's axis. */
const MIDDLE = 0.35;

const RIG: Rig = [
  { name: 'root', at: [0, 0, 0] },
  { name: 'thorax', parent: 'root', at: [0, MIDDLE, 0] },
  { name: 'drill', parent: 'thorax', at: [0, MIDDLE, 0.24] },
  ...SIDES.flatMap(({ side, sign }): RigJoint[] => [
    { name: `shell${side}`, parent: 'thorax', at: [sign * 0.03, MIDDLE + 0.1, 0.06] },
    { name: `wing${side}`, parent: 'thorax', at: [sign * 0.08, MIDDLE + 0.08, 0] },
    { name: `legs${side}`, parent: 'thorax', at: [sign * 0.1, MIDDLE - 0.06, 0] },
  ]),
];

/** A flying scarab with a drill for a horn, under a metre long. */
export function designBurrower(): ModelDesign {
  const [body, glow] = [new Shape(), new Shape()];
  body.ball({ joint: 'thorax', colour: CHITIN }, [0, MIDDLE, -0.1], [0.17, 0.12, 0.25]);
  body.ball({ joint: 'thorax', colour: CHITIN }, [0, MIDDLE + 0.02, 0.13], [0.17, 0.13, 0.13]);
  body.tube({ joint: 'drill', colour: BRONZE, sides: 5, roughness: 0.15 }, [
    { at: [0, MIDDLE, 0.22], radius: 0.095 },
    { at: [0, MIDDLE, 0.31], radius: 0.05 },
    { at: [0, MIDDLE, 0.31], radius: 0.075 },
    { at: [0, MIDDLE, 0.39], radius: 0.03 },
    { at: [0, MIDDLE, 0.39], radius: 0.048 },
    { at: [0, MIDDLE, 0.5], radius: 0.003 },
  ]);
  glow.ball({ joint: 'thorax', colour: EMBER, sides: 6 }, [0, MIDDLE + 0.01, -0.28], [0.1, 0.09, 0.12]);
  for (const side of SIDES) flank(body, glow, side);
  return { rig: RIG, shapes: { body, glow }, clips: CLIPS };
}

function flank(body: Shape, glow: Shape, { side, sign }: Side): void {
  glow.ball({ joint: 'thorax', colour: EMBER, sides: 5 }, [sign * 0.11, MIDDLE + 0.07, 0.21], [0.035, 0.035, 0.035]);
  body.ball({ joint: `shell${side}`, colour: SHELL }, [sign * 0.1, MIDDLE + 0.08, -0.14], [0.115, 0.09, 0.24]);
  body.tube({ joint: `wing${side}`, colour: WING, sides: 4 }, [
    { at: [sign * 0.08, MIDDLE + 0.08, 0], radius: [0.005, 0.03] },
    { at: [sign * 0.32, MIDDLE + 0.08, -0.06], radius: [0.005, 0.1] },
    { at: [sign * 0.47, MIDDLE + 0.08, -0.12], radius: [0.005, 0.03] },
  ]);
  for (const ahead of [0.14, 0, -0.14]) {
    body.tube({ joint: `legs${side}`, colour: CHITIN, sides: 4 }, [
      { at: [sign * 0.1, MIDDLE - 0.04, ahead], radius: 0.026 },
      { at: [sign * 0.25, MIDDLE - 0.1, ahead * 1.4], radius: 0.022 },
      { at: [sign * 0.21, MIDDLE - 0.27, ahead * 1.7], radius: 0.003 },
    ]);
  }
}

interface Flight {
  /** Wing beats in the clip. */
  readonly beats: number;
  /** Turns of the drill in the clip. */
  readonly spins: number;
  readonly pitch: number;
  readonly ahead: number;
  /** How far the wing cases are raised, in degrees. */
  readonly spread: number;
}

function fly(phase: number, { beats, spins, pitch, ahead, spread }: Flight): Posture {
  const posture = new Posture(RIG);
  posture.place('thorax', turn([pitch, 0, 3 * wave(phase)]), new Vector3(0, MIDDLE + 0.025 * wave(phase), ahead));
  posture.bend('drill', [0, 0, 360 * spins * phase]);
  for (const { side, sign } of SIDES) {
    posture.bend(`shell${side}`, [spread, -sign * spread * 0.6, sign * spread * 0.5]);
    posture.bend(`wing${side}`, [0, 0, sign * (5 + 32 * wave(beats * phase))]);
    posture.bend(`legs${side}`, [8 * wave(2 * phase) * sign, 0, 0]);
  }
  return posture;
}

function loop(name: string, seconds: number, flight: (phase: number) => Flight): ClipDesign {
  return {
    name,
    seconds,
    steps: 32,
    playback: { drive: { by: 'time' } },
    posture: (phase) => fly(phase, flight(phase)),
  };
}

const WIND_UP = 0.8 * STRIKE_LANDS_AT;
const LUNGE: Key[] = [
  [0, 0],
  [WIND_UP, -0.3],
  [STRIKE_LANDS_AT, 0.55],
  [1, 0],
];

const CLIPS: readonly ClipDesign[] = [
  loop('idle', 0.9, () => ({ beats: 8, spins: 0, pitch: -10, ahead: 0, spread: 28 })),
  loop('run', 0.6, () => ({ beats: 8, spins: 1, pitch: 4, ahead: 0, spread: 36 })),
  loop('dig', 0.5, (phase) => ({ beats: 4, spins: 3, pitch: 0, ahead: 0.05 + 0.05 * wave(2 * phase), spread: 10 })),
  {
    name: 'grab',
    seconds: 0.8,
    steps: 32,
    playback: { drive: { by: 'progress' }, wholeBody: true },
    posture: (phase) => {
      const ahead = curve(LUNGE, phase);
      return fly(phase, { beats: 8, spins: 3, pitch: 60 * Math.min(ahead, 0.2), ahead, spread: 55 });
    },
  },
];
