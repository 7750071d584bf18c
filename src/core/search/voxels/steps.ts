// A block and its 26 neighbours are numbered 0 to 26, with X counting first, then Z, then Y. A step goes by the
// number of the neighbour that it reaches, and a set of steps or of neighbours is a mask with those bits.

export const NEIGHBOURHOOD = 27;
/** The block itself. As an arrival it means that the route starts here. */
export const CENTRE = 13;

const numbers = Array.from({ length: NEIGHBOURHOOD }, (_, step) => step);

export const STEP_X = Int8Array.from(numbers, (step) => (step % 3) - 1);
export const STEP_Z = Int8Array.from(numbers, (step) => (Math.floor(step / 3) % 3) - 1);
export const STEP_Y = Int8Array.from(numbers, (step) => Math.floor(step / 9) - 1);
export const STEP_LENGTH = Float64Array.from(numbers, (step) =>
  Math.sqrt(STEP_X[step] ** 2 + STEP_Y[step] ** 2 + STEP_Z[step] ** 2),
);

export const ALL_STEPS: readonly number[] = numbers.filter((step) => step !== CENTRE);
export const STRAIGHT_STEPS: readonly number[] = ALL_STEPS.filter((step) => STEP_LENGTH[step] === 1);

export function maskOf(steps: readonly number[]): number {
  return steps.reduce((mask, step) => mask | (1 << step), 0);
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function opposite(step: number): number {
  return NEIGHBOURHOOD - 1 - step;
}

/** The step from one neighbour to another, if they touch. */
export function stepBetween(from: number, to: number): number | undefined {
  const isNear = (axis: Int8Array): boolean => Math.abs(axis[to] - axis[from]) <= 1;
  return isNear(STEP_X) && isNear(STEP_Y) && isNear(STEP_Z) && from !== to ? CENTRE + to - from : undefined;
}

/** For each axis and each neighbour, those that lie level with it along that axis. */
const PLANES = [STEP_X, STEP_Y, STEP_Z].map((axis) =>
  numbers.map((step) => maskOf(numbers.filter((other) => axis[other] === axis[step]))),
);

/** The neighbours in the box that has these two, which touch, at opposite corners. */
export function boxBetween(a: number, b: number): number {
  return PLANES.reduce((box, planes) => box & (planes[a] | planes[b]), -1);
}

const LAYER_BITS = 9;
const LAYER = (1 << LAYER_BITS) - 1;

const brushedBy = ALL_STEPS.map((step) => boxBetween(CENTRE, step) & ~maskOf([CENTRE, step]));

/** For each of the three layers, and each pattern of solid blocks in it, the steps that would cut a corner. */
const [CUT_BELOW, CUT_LEVEL, CUT_ABOVE] = [0, 1, 2].map((layer) =>
  Int32Array.from({ length: LAYER + 1 }, (_, pattern) =>
    maskOf(ALL_STEPS.filter((_step, index) => brushedBy[index] & (pattern << (layer * LAYER_BITS)))),
  ),
);

/** The diagonal steps that would brush past one of these solid neighbours. */
export function cuttingCorners(solid: number): number {
  return CUT_BELOW[solid & LAYER] | CUT_LEVEL[(solid >> LAYER_BITS) & LAYER] | CUT_ABOVE[solid >> (2 * LAYER_BITS)];
}
