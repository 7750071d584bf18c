import { SIDES, type Side } from '../kit/rig.ts';
import type { Shape } from '../kit/shape.ts';
import { ARM_OUT, LEG_OUT } from './rig.ts';

export interface Colours {
  readonly tunic: string;
  readonly trim: string;
  readonly sash: string;
  readonly trousers: string;
  readonly wraps: string;
  readonly leather: string;
  readonly skin: string;
}

/** What every runner wears from the neck down: tunic, sash, loose trousers, wraps and boots. */
export function dress(shape: Shape, colours: Colours): void {
  tunic(shape, colours);
  for (const side of SIDES) {
    arm(shape, colours, side);
    leg(shape, colours, side);
    boot(shape, colours, side);
  }
  if (!shape.isCoarse) sashEnds(shape, colours);
}

function tunic(shape: Shape, { tunic, sash }: Colours): void {
  shape.tube({ joint: 'hips', colour: tunic }, [
    { at: [0, 0.87, 0], radius: [0.185, 0.13] },
    { at: [0, 0.97, 0], radius: [0.17, 0.12], fine: true },
    { at: [0, 0.975, 0], radius: [0.18, 0.132], colour: sash },
    { at: [0, 1.1, 0], radius: [0.158, 0.12], joint: ['hips', 'spine', 0.7], colour: tunic },
    { at: [0, 1.105, 0], radius: [0.145, 0.108], fine: true },
    { at: [0, 1.22, 0.005], radius: [0.172, 0.122], joint: ['spine', 'chest', 0.4], fine: true },
    { at: [0, 1.38, 0.005], radius: [0.2, 0.13], joint: 'chest' },
    { at: [0, 1.46, 0], radius: [0.185, 0.1], fine: true },
    { at: [0, 1.5, 0], radius: [0.08, 0.07] },
  ]);
}

function sashEnds(shape: Shape, { sash }: Colours): void {
  shape.ball({ joint: 'hips', colour: sash, sides: 5 }, [0.15, 1.02, 0.09], [0.045, 0.045, 0.04]);
  shape.tube({ joint: 'hips', colour: sash, sides: 4 }, [
    { at: [0.16, 1.01, 0.1], radius: [0.025, 0.015] },
    { at: [0.19, 0.85, 0.12], radius: [0.045, 0.012], joint: ['hips', 'thighLeft', 0.6] },
    { at: [0.2, 0.66, 0.125], radius: [0.035, 0.008], joint: 'thighLeft', ragged: 0.05 },
  ]);
}

function arm(shape: Shape, { tunic, trim, skin, wraps, leather }: Colours, { side, sign }: Side): void {
  const x = sign * ARM_OUT;
  const [upper, lower, hand] = [`upperArm${side}`, `forearm${side}`, `hand${side}`];
  shape.tube({ joint: upper, colour: tunic, sides: 6 }, [
    { at: [x, 1.485, 0], radius: 0.04 },
    { at: [x, 1.43, 0], radius: 0.072, fine: true },
    { at: [x, 1.25, 0], radius: 0.074, colour: trim, fine: true },
    { at: [x, 1.21, 0], radius: 0.078, colour: skin },
    { at: [x, 1.21, 0], radius: 0.048, fine: true },
    { at: [x, 1.14, 0], radius: 0.047, joint: [upper, lower, 0.5], fine: true },
    { at: [x, 1.07, 0], radius: 0.052, joint: lower, colour: wraps },
    { at: [x, 0.92, 0], radius: 0.04, colour: leather, fine: true },
    { at: [x, 0.87, 0], radius: 0.042 },
  ]);
  if (shape.isCoarse) return;
  shape.tube({ joint: hand, colour: leather, sides: 6 }, [
    { at: [x, 0.89, 0], radius: [0.03, 0.035] },
    { at: [x, 0.81, 0], radius: [0.034, 0.05], colour: skin },
    { at: [x - sign * 0.012, 0.745, 0], radius: [0.022, 0.04] },
  ]);
  shape.bar({ joint: hand, colour: skin }, [x, 0.85, 0.03], [x - sign * 0.015, 0.79, 0.062], 0.016);
}

function leg(shape: Shape, { tunic, trim, trousers, wraps, leather }: Colours, { side, sign }: Side): void {
  const x = sign * LEG_OUT;
  const [thigh, shin] = [`thigh${side}`, `shin${side}`];
  // The tunic's skirt is split, so that each half swings with its thigh.
  shape.tube({ joint: 'hips', colour: tunic }, [
    { at: [x * 0.75, 0.97, 0], radius: [0.1, 0.118] },
    { at: [x, 0.85, 0], radius: [0.115, 0.135], joint: ['hips', thigh, 0.75], fine: true },
    { at: [x * 1.1, 0.74, 0], radius: [0.12, 0.138], joint: thigh, colour: trim },
    { at: [x * 1.1, 0.7, 0], radius: [0.122, 0.14], fine: true },
  ]);
  shape.tube({ joint: thigh, colour: trousers, sides: 6 }, [
    { at: [x, 0.8, 0], radius: 0.088 },
    { at: [x, 0.62, 0], radius: 0.096, fine: true },
    { at: [x, 0.52, 0.005], radius: 0.092, joint: [thigh, shin, 0.5] },
    { at: [x, 0.42, 0], radius: 0.088, joint: shin, fine: true },
    { at: [x, 0.37, 0], radius: 0.058, colour: wraps },
    { at: [x, 0.28, 0], radius: 0.056, colour: leather },
    { at: [x, 0.28, 0], radius: 0.068, fine: true },
    { at: [x, 0.08, 0], radius: 0.048 },
  ]);
}

function boot(shape: Shape, { leather }: Colours, { side, sign }: Side): void {
  const x = sign * LEG_OUT;
  shape.tube({ joint: `foot${side}`, colour: leather, sides: 6 }, [
    { at: [x, 0.05, -0.07], radius: [0.042, 0.046] },
    { at: [x, 0.064, 0.01], radius: [0.058, 0.06], fine: true },
    { at: [x, 0.034, 0.14], radius: [0.058, 0.032], fine: true },
    { at: [x, 0.05, 0.21], radius: [0.02, 0.012], joint: `toes${side}` },
  ]);
}
