import { boxBetween, CENTRE, maskOf, NEIGHBOURHOOD, opposite, STEP_LENGTH, stepBetween } from './steps.ts';

/** Another way from the block before to the block after. It needs `through` to be plain air. */
interface Bypass {
  step: number;
  through: number;
}

const SAME_LENGTH = 1e-9;
const MEMO_BITS = 16;
const HASH_MULTIPLIER = 0x9e3779b1;

/**
 * Open space holds many routes of one length, which differ only in the order of their steps. This keeps one of them.
 *
 * A step is skipped if its end can be reached from the block before more cheaply, or as cheaply with a last step
 * that ranks later. No optimal cost is lost: of the optimal ways into a block, the one whose last step ranks latest
 * is never skipped. Only plain air counts as a bypass, so this holds among blocks of any cost.
 */
export class Symmetry {
  /** Long steps come first, so that routes end in straight runs. */
  private readonly ranked: readonly number[];
  private readonly everyStep: number;
  /** By arrival: the `through` of each bypass, followed by the bit of its step. */
  private readonly bypasses: Array<Int32Array | undefined> = [];
  /** Each key is followed by its steps, so that a look-up reads one stretch of memory. */
  private readonly memo = new Int32Array(2 << MEMO_BITS).fill(-1);
  /** By arrival, with nothing around. */
  private readonly inOpenAir: Int32Array;

  constructor(steps: readonly number[]) {
    const axisOf = (step: number): number => Math.abs(step - CENTRE);
    this.ranked = steps.toSorted((a, b) => STEP_LENGTH[b] - STEP_LENGTH[a] || axisOf(b) - axisOf(a));
    this.everyStep = maskOf(steps);
    const isArrival = (step: number): boolean => step === CENTRE || steps.includes(step);
    this.inOpenAir = new Int32Array(NEIGHBOURHOOD).map((_, step) => (isArrival(step) ? this.prune(step, 0) : 0));
  }

  /** The steps worth taking from a block that was entered by `arrival`, given its neighbours that are not plain air. */
  stepsAfter(arrival: number, rough: number): number {
    if (rough === 0) return this.inOpenAir[arrival];
    const { memo } = this;
    const key = (arrival << NEIGHBOURHOOD) | rough;
    const slot = 2 * (Math.imul(key, HASH_MULTIPLIER) >>> (32 - MEMO_BITS));
    if (memo[slot] !== key) {
      memo[slot] = key;
      memo[slot + 1] = this.prune(arrival, rough);
    }
    return memo[slot + 1];
  }

  private prune(arrival: number, rough: number): number {
    let steps = this.everyStep;
    if (arrival === CENTRE) return steps;
    const bypasses = this.bypassesAfter(arrival);
    for (let at = 0; at < bypasses.length; at += 2) if ((bypasses[at] & rough) === 0) steps &= ~bypasses[at + 1];
    return steps & ~(1 << opposite(arrival));
  }

  private bypassesAfter(arrival: number): Int32Array {
    this.bypasses[arrival] ??= Int32Array.from(
      this.findBypasses(arrival).flatMap(({ step, through }) => [through, 1 << step]),
    );
    return this.bypasses[arrival];
  }

  private findBypasses(arrival: number): Bypass[] {
    const { ranked } = this;
    const before = opposite(arrival);
    const bypasses: Bypass[] = [];
    // Going by way of `before` itself is a bypass of one step.
    for (let via = 0; via < NEIGHBOURHOOD; via++) {
      const first = via === before ? CENTRE : stepBetween(before, via);
      if (first === undefined || (first !== CENTRE && !ranked.includes(first))) continue;
      for (const step of ranked) {
        const last = stepBetween(via, step);
        if (last === undefined || !ranked.includes(last)) continue;
        const saving = STEP_LENGTH[arrival] + STEP_LENGTH[step] - STEP_LENGTH[first] - STEP_LENGTH[last];
        const wins = Math.abs(saving) < SAME_LENGTH ? ranked.indexOf(last) > ranked.indexOf(step) : saving > 0;
        if (wins) bypasses.push({ step, through: boxBetween(before, via) | boxBetween(via, step) });
      }
    }
    // One that needs all that another does, and more, would only slow `prune` down.
    const isNeedless = ({ step, through }: Bypass): boolean =>
      bypasses.some((other) => other.step === step && other.through !== through && (other.through & ~through) === 0);
    return bypasses.filter((bypass) => !isNeedless(bypass));
  }
}

const symmetries = new Map<readonly number[], Symmetry>();

/** It knows nothing of any volume, so all of them share it. */
export function symmetryOf(steps: readonly number[]): Symmetry {
  const symmetry = symmetries.get(steps) ?? new Symmetry(steps);
  symmetries.set(steps, symmetry);
  return symmetry;
}
