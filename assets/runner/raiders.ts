import type { ModelDesign } from '../kit/design.ts';
import { SIDES } from '../kit/rig.ts';
import { Shape } from '../kit/shape.ts';
import { type Colours, dress } from './clothes.ts';
import { ARM_OUT, RUNNER } from './rig.ts';

const CRIMSON = '#9c1626';
const BLACK = '#251d24';
const BONE = '#d9c7a0';
const IRON = '#5d5a63';
const EMBER = '#ffb02e';

const COLOURS: Colours = {
  tunic: '#6f1220',
  trim: BLACK,
  sash: BLACK,
  trousers: '#30262e',
  wraps: CRIMSON,
  leather: '#1b1519',
  skin: '#4a3a3c',
};

/** Dark and angular: a horned hood, spiked shoulders and a torn cape. */
export function designChaser(): ModelDesign {
  return designRaider((shape) => {
    hood(shape);
    cape(shape);
  });
}

/** A raider with an iron helmet and a pick. */
export function designDigger(): ModelDesign {
  return designRaider((shape) => {
    helmet(shape);
    cape(shape);
    pick(shape);
  });
}

function designRaider(equip: (shape: Shape) => void): ModelDesign {
  const [body, far] = [new Shape(), new Shape(true)];
  for (const shape of [body, far]) {
    dress(shape, COLOURS);
    shoulders(shape);
    mask(shape);
    equip(shape);
  }
  const glow = new Shape();
  eyes(glow);
  eyes(far);
  return { rig: RUNNER.rig, shapes: { body, glow, far }, clips: [] };
}

function eyes(shape: Shape): void {
  for (const { sign } of SIDES) {
    shape.spike({ joint: 'head', colour: EMBER }, [sign * 0.075, 1.668, 0.122], [0, 1.645, 0.14], 0.02);
  }
}

function mask(shape: Shape): void {
  shape.tube({ joint: 'head', colour: BONE, sides: 4 }, [
    { at: [0, 1.5, 0.125], radius: [0.012, 0.012] },
    { at: [0, 1.58, 0.11], radius: [0.06, 0.04], fine: true },
    { at: [0, 1.632, 0.1], radius: [0.085, 0.042] },
  ]);
}

function hood(shape: Shape): void {
  shape.tube({ joint: 'chest', colour: BLACK, sides: 6 }, [
    { at: [0, 1.47, 0], radius: [0.14, 0.12] },
    { at: [0, 1.56, 0], radius: [0.115, 0.11], joint: 'head', fine: true },
    { at: [0, 1.68, -0.005], radius: [0.12, 0.118], joint: 'head' },
  ]);
  shape.tube({ joint: 'head', colour: CRIMSON }, [
    { at: [0, 1.5, -0.07], radius: [0.15, 0.1], fine: true },
    { at: [0, 1.67, -0.045], radius: [0.135, 0.115] },
    { at: [0, 1.695, 0.01], radius: [0.135, 0.165], fine: true },
    { at: [0, 1.77, -0.015], radius: [0.095, 0.115] },
    { at: [0, 1.86, -0.08], radius: 0.008 },
  ]);
  for (const { sign } of SIDES) {
    shape.tube({ joint: 'head', colour: BONE, sides: 4 }, [
      { at: [sign * 0.09, 1.71, 0.02], radius: 0.036 },
      { at: [sign * 0.19, 1.76, 0], radius: 0.026, fine: true },
      { at: [sign * 0.2, 1.87, -0.06], radius: 0.003 },
    ]);
  }
}

function helmet(shape: Shape): void {
  shape.tube({ joint: 'chest', colour: BLACK, sides: 6 }, [
    { at: [0, 1.47, 0], radius: [0.14, 0.12] },
    { at: [0, 1.56, 0], radius: [0.115, 0.11], joint: 'head', fine: true },
    { at: [0, 1.7, 0], radius: [0.115, 0.115], joint: 'head' },
  ]);
  shape.tube({ joint: 'head', colour: IRON }, [
    { at: [0, 1.69, 0], radius: 0.2 },
    { at: [0, 1.73, 0], radius: 0.125 },
    { at: [0, 1.79, 0], radius: 0.085, fine: true },
    { at: [0, 1.81, 0], radius: 0.025, colour: BONE },
    { at: [0, 1.87, -0.02], radius: 0.003 },
  ]);
}

function shoulders(shape: Shape): void {
  for (const { side, sign } of SIDES) {
    const joint = ['chest', `upperArm${side}`, 0.3] as const;
    shape.spike({ joint, colour: BLACK }, [sign * 0.14, 1.42, 0], [sign * 0.4, 1.52, 0], [0.1, 0.135]);
    if (shape.isCoarse) continue;
    shape.spike({ joint, colour: BONE }, [sign * 0.22, 1.48, 0], [sign * 0.28, 1.63, -0.02], 0.028);
    for (const finger of [-0.028, 0, 0.028]) {
      const [root, tip] = [sign * ARM_OUT, sign * (ARM_OUT - 0.025)];
      shape.spike({ joint: `hand${side}`, colour: BONE }, [root, 0.77, finger], [tip, 0.68, 1.5 * finger], 0.013);
    }
  }
}

function cape(shape: Shape): void {
  shape.tube({ joint: 'chest', colour: CRIMSON }, [
    { at: [0, 1.48, -0.1], radius: [0.16, 0.03] },
    { at: [0, 1.22, -0.16], radius: [0.21, 0.025], joint: ['cloth1', 'cloth2', 0.5] },
    { at: [0, 0.97, -0.18], radius: [0.235, 0.018], joint: ['cloth2', 'cloth3', 0.5], fine: true },
    { at: [0, 0.88, -0.19], radius: [0.24, 0.01], joint: 'cloth3', ragged: 0.16 },
  ]);
}

function pick(shape: Shape): void {
  const [x, y, head] = [-ARM_OUT, 0.8, 0.5];
  shape.bar({ joint: 'handRight', colour: '#8a5c33' }, [x, y, -0.16], [x, y, head + 0.05], 0.022);
  for (const way of [1, -1]) {
    shape.tube({ joint: 'handRight', colour: '#aeb0b8', sides: 4 }, [
      { at: [x, y, head], radius: [0.03, 0.045] },
      { at: [x, y + way * 0.14, head - 0.01], radius: [0.024, 0.032], fine: true },
      { at: [x, y + way * 0.28, head - 0.07], radius: 0.003 },
    ]);
  }
}
