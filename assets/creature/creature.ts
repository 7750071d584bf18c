import type { ModelDesign } from '../kit/design.ts';
import { SIDES, type Side, type Triple } from '../kit/rig.ts';
import { Shape } from '../kit/shape.ts';
import { CREATURE_CLIPS } from './clips.ts';
import { ARM_OUT, CREATURE, LEG_OUT } from './rig.ts';

// Scorched and studded with obsidian, so that it stands out in a maze of its own stone.
const SANDSTONE = '#bd8c52';
const PACKED_SAND = '#94663a';
const SCORCHED = '#503323';
const OBSIDIAN = '#241a1c';
const FANG = '#eadbb8';
const FIRE = '#ff6a14';
const WHITE_HEAT = '#ffe066';

/** A hunched heap of boulders with a furnace inside: 2 m wide and 3 m tall. */
export function designCreature(): ModelDesign {
  const [body, glow] = [new Shape(), new Shape()];
  trunk(body, glow);
  head(body, glow);
  for (const side of SIDES) {
    arm(body, glow, side);
    leg(body, side);
  }
  return { rig: CREATURE.rig, shapes: { body, glow }, clips: CREATURE_CLIPS };
}

function boulder(shape: Shape, joint: string, colour: string, at: Triple, radii: Triple): void {
  shape.ball({ joint, colour, sides: 7, roughness: 0.16 }, at, radii);
}

function trunk(body: Shape, glow: Shape): void {
  boulder(body, 'hips', SCORCHED, [0, 1.22, 0], [0.42, 0.26, 0.32]);
  boulder(body, 'spine', PACKED_SAND, [0, 1.6, -0.04], [0.4, 0.3, 0.32]);
  boulder(body, 'chest', PACKED_SAND, [0, 2.2, -0.1], [0.6, 0.52, 0.44]);
  boulder(body, 'chest', SANDSTONE, [0, 2.52, -0.1], [0.44, 0.28, 0.42]);
  // The furnace shows between the ribs.
  glow.ball({ joint: 'chest', colour: FIRE, sides: 6 }, [0, 1.85, 0.18], [0.24, 0.3, 0.2]);
  for (const { sign } of SIDES) {
    boulder(body, 'chest', SANDSTONE, [sign * 0.32, 2.12, 0.2], [0.28, 0.24, 0.22]);
    for (const [y, out] of [
      [1.9, 0.42],
      [1.76, 0.38],
      [1.62, 0.33],
    ]) {
      body.spike(
        { joint: 'chest', colour: SCORCHED },
        [sign * out, y + 0.06, 0.22],
        [sign * 0.02, y - 0.04, 0.44],
        0.09,
      );
    }
    const shard = { joint: 'chest', colour: OBSIDIAN };
    body.spike(shard, [sign * 0.25, 2.6, -0.1], [sign * 0.42, 3.02, -0.2], 0.14);
    body.spike(shard, [sign * 0.3, 2.35, -0.38], [sign * 0.55, 2.7, -0.78], 0.14);
    glow.bar({ joint: 'chest', colour: FIRE }, [sign * 0.08, 2.3, -0.52], [sign * 0.26, 1.95, -0.45], 0.035);
  }
  body.spike({ joint: 'chest', colour: OBSIDIAN }, [0, 2.65, -0.2], [0, 3.12, -0.45], 0.17);
  body.spike({ joint: 'chest', colour: OBSIDIAN }, [0, 2.3, -0.42], [0, 2.5, -0.92], 0.15);
  body.spike({ joint: 'spine', colour: OBSIDIAN }, [0, 1.7, -0.28], [0, 1.8, -0.7], 0.12);
}

function head(body: Shape, glow: Shape): void {
  boulder(body, 'head', SCORCHED, [0, 2.42, 0.56], [0.28, 0.19, 0.32]);
  boulder(body, 'jaw', SCORCHED, [0, 2.1, 0.62], [0.27, 0.09, 0.31]);
  glow.ball({ joint: 'head', colour: FIRE, sides: 6 }, [0, 2.18, 0.54], [0.21, 0.17, 0.2]);
  glow.ball({ joint: 'jaw', colour: WHITE_HEAT, sides: 6 }, [0, 2.18, 0.66], [0.13, 0.04, 0.17]);
  for (const { sign } of SIDES) {
    glow.bar({ joint: 'head', colour: WHITE_HEAT }, [sign * 0.06, 2.41, 0.88], [sign * 0.22, 2.48, 0.79], 0.04);
    body.spike({ joint: 'head', colour: SANDSTONE }, [sign * 0.01, 2.48, 0.86], [sign * 0.4, 2.66, 0.7], 0.075);
    body.tube({ joint: 'head', colour: OBSIDIAN, sides: 5 }, [
      { at: [sign * 0.18, 2.52, 0.5], radius: 0.1 },
      { at: [sign * 0.42, 2.7, 0.52], radius: 0.07 },
      { at: [sign * 0.38, 3, 0.72], radius: 0.004 },
    ]);
    for (const [out, ahead, length] of [
      [0.05, 0.85, 0.13],
      [0.14, 0.81, 0.24],
      [0.22, 0.7, 0.15],
    ]) {
      const x = sign * out;
      body.spike({ joint: 'head', colour: FANG }, [x, 2.33, ahead - 0.02], [x, 2.31 - length, ahead + 0.02], 0.04);
      body.spike(
        { joint: 'jaw', colour: FANG },
        [x * 1.15, 2.12, ahead + 0.04],
        [x * 1.3, 2.14 + length * 0.7, ahead + 0.09],
        0.035,
      );
    }
  }
}

function arm(body: Shape, glow: Shape, { side, sign }: Side): void {
  const x = sign * ARM_OUT;
  const [upper, lower, hand] = [`upperArm${side}`, `forearm${side}`, `hand${side}`];
  boulder(body, upper, SANDSTONE, [x - sign * 0.03, 2.38, 0], [0.3, 0.3, 0.35]);
  boulder(body, upper, PACKED_SAND, [x, 1.95, 0], [0.19, 0.32, 0.21]);
  glow.ball({ joint: lower, colour: FIRE, sides: 5 }, [x, 1.63, 0], [0.12, 0.13, 0.12]);
  boulder(body, lower, SANDSTONE, [x, 1.25, 0], [0.24, 0.38, 0.27]);
  boulder(body, hand, SCORCHED, [x, 0.78, 0], [0.23, 0.2, 0.2]);
  body.spike({ joint: upper, colour: OBSIDIAN }, [x, 2.55, 0], [x + sign * 0.24, 2.98, -0.05], 0.14);
  body.spike({ joint: upper, colour: OBSIDIAN }, [x + sign * 0.12, 2.45, 0.15], [x + sign * 0.3, 2.66, 0.36], 0.09);
  body.spike({ joint: lower, colour: OBSIDIAN }, [x, 1.4, -0.15], [x + sign * 0.08, 1.8, -0.5], 0.12);
  for (const spread of [-0.14, 0, 0.14]) {
    body.tube({ joint: hand, colour: OBSIDIAN, sides: 4 }, [
      { at: [x + spread, 0.72, 0.06], radius: 0.075 },
      { at: [x + spread * 1.3, 0.52, 0.08], radius: 0.055 },
      { at: [x + spread * 1.3, 0.33, -0.06], radius: 0.004 },
    ]);
  }
}

function leg(body: Shape, { side, sign }: Side): void {
  const x = sign * LEG_OUT;
  const foot = `foot${side}`;
  boulder(body, `thigh${side}`, PACKED_SAND, [x, 0.96, 0], [0.24, 0.35, 0.27]);
  boulder(body, `shin${side}`, SANDSTONE, [x, 0.45, 0], [0.21, 0.31, 0.23]);
  boulder(body, foot, SCORCHED, [x, 0.13, 0.08], [0.23, 0.125, 0.29]);
  body.spike({ joint: `shin${side}`, colour: OBSIDIAN }, [x, 0.6, 0.12], [x, 0.85, 0.38], 0.1);
  for (const spread of [-0.13, 0, 0.13]) {
    body.spike({ joint: foot, colour: OBSIDIAN }, [x + spread, 0.1, 0.26], [x + spread * 1.3, 0.03, 0.48], 0.065);
  }
}
