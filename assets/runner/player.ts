import type { ModelDesign } from '../kit/design.ts';
import { SIDES } from '../kit/rig.ts';
import { Shape } from '../kit/shape.ts';
import { type Colours, dress } from './clothes.ts';
import { RUNNER } from './rig.ts';

const TEAL = '#14b3ab';
const LINEN = '#f7f1e3';
const GOLD = '#f0a62e';
const EYES = '#20161a';

const COLOURS: Colours = {
  tunic: LINEN,
  trim: TEAL,
  sash: GOLD,
  trousers: '#1c6f7a',
  wraps: '#e2d3b4',
  leather: '#6e4426',
  skin: '#b97c50',
};

/** Bright, with a round head wrap and a long scarf. */
export function designPlayer(): ModelDesign {
  const body = new Shape();
  dress(body, COLOURS);
  face(body);
  headWrap(body);
  scarf(body);
  satchel(body);
  return { rig: RUNNER.rig, shapes: { body }, clips: [] };
}

function face(shape: Shape): void {
  // The scarf is drawn up over the nose.
  shape.tube({ joint: 'head', colour: TEAL }, [
    { at: [0, 1.51, 0.02], radius: [0.07, 0.08] },
    { at: [0, 1.57, 0.025], radius: [0.098, 0.11] },
    { at: [0, 1.625, 0.02], radius: [0.1, 0.114], colour: COLOURS.skin },
    { at: [0, 1.625, 0.012], radius: [0.092, 0.1] },
    { at: [0, 1.72, 0.012], radius: [0.092, 0.1] },
  ]);
  for (const { sign } of SIDES) {
    shape.bar({ joint: 'head', colour: EYES }, [sign * 0.022, 1.655, 0.11], [sign * 0.06, 1.659, 0.097], 0.012);
  }
}

function headWrap(shape: Shape): void {
  shape.tube({ joint: 'head', colour: TEAL }, [
    { at: [0, 1.68, 0.008], radius: [0.11, 0.12] },
    { at: [0, 1.708, 0.006], radius: [0.124, 0.134], colour: LINEN },
    { at: [0, 1.735, 0], radius: [0.134, 0.143] },
    { at: [0, 1.762, 0], radius: [0.116, 0.125] },
    { at: [0, 1.775, -0.005], radius: [0.116, 0.124] },
    { at: [0, 1.815, -0.012], radius: [0.055, 0.06] },
  ]);
  shape.ball({ joint: 'head', colour: GOLD, sides: 4 }, [0, 1.722, 0.142], [0.022, 0.028, 0.014]);
  shape.tube({ joint: 'head', colour: LINEN, sides: 6 }, [
    { at: [0, 1.7, -0.045], radius: [0.108, 0.08] },
    { at: [0, 1.55, -0.075], radius: [0.12, 0.065] },
  ]);
}

function scarf(shape: Shape): void {
  shape.tube({ joint: 'chest', colour: TEAL }, [
    { at: [0, 1.41, 0.025], radius: [0.11, 0.12] },
    { at: [0, 1.47, 0.005], radius: [0.155, 0.148] },
    { at: [0, 1.54, 0], radius: [0.1, 0.1] },
  ]);
  shape.tube({ joint: 'cloth1', colour: TEAL, sides: 4 }, [
    { at: [0.03, 1.48, -0.13], radius: [0.055, 0.02] },
    { at: [0.05, 1.22, -0.16], radius: [0.075, 0.026], joint: ['cloth1', 'cloth2', 0.5] },
    { at: [0.06, 0.97, -0.18], radius: [0.08, 0.024], joint: ['cloth2', 'cloth3', 0.5] },
    { at: [0.07, 0.8, -0.19], radius: [0.08, 0.018], joint: 'cloth3', colour: GOLD },
    { at: [0.07, 0.74, -0.19], radius: [0.075, 0.008] },
  ]);
  shape.tube({ joint: 'cloth1', colour: '#0e8f8c', sides: 4 }, [
    { at: [-0.03, 1.48, -0.125], radius: [0.045, 0.02] },
    { at: [-0.08, 1.22, -0.15], radius: [0.06, 0.012], joint: ['cloth1', 'cloth2', 0.5] },
    { at: [-0.13, 0.98, -0.16], radius: [0.02, 0.008], joint: 'cloth2' },
  ]);
}

function satchel(shape: Shape): void {
  const colour = COLOURS.leather;
  for (const facing of [1, -1]) {
    shape.tube({ joint: 'chest', colour, sides: 4 }, [
      { at: [0.13, 1.47, facing * 0.085], radius: [0.026, 0.012] },
      { at: [0.06, 1.37, facing * 0.133], radius: [0.026, 0.012] },
      { at: [-0.05, 1.22, facing * 0.125], radius: [0.026, 0.012], joint: ['spine', 'chest', 0.4] },
      { at: [-0.15, 1.07, facing * 0.08], radius: [0.026, 0.012], joint: 'hips' },
    ]);
  }
  shape.ball({ joint: 'hips', colour, sides: 6 }, [-0.19, 0.97, -0.06], [0.055, 0.09, 0.09]);
}
