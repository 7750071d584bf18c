/** Gives the next number in [0, 1). */
export type Random = () => number;

const UINT32_RANGE = 2 ** 32;
const GOLDEN_RATIO_STEP = 0x9e3779b9;

/** A counter scrambled by MurmurHash3's finaliser: the same seed gives the same numbers everywhere. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return (): number => {
    counter = (counter + GOLDEN_RATIO_STEP) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / UINT32_RANGE;
  };
}
