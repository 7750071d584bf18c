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
  private readonly bypasses: Array<Bypass[] | undefined> = [];
  private readonly memoKeys = new Int32Array(1 << MEMO_BITS).fill(-1);
  private readonly memoSteps = new Int32Array(1 << MEMO_BITS);

  constructor(steps: readonly number[]) {
    const axisOf = (step: number): number => Math.abs(step - CENTRE);
    this.ranked = steps.toSorted((a, b) => STEP_LENGTH[b] - STEP_LENGTH[a] || axisOf(b) - axisOf(a));
    this.everyStep = maskOf(steps);
  }

  /** The steps worth taking from a block that was entered by `arrival`, given its neighbours that are not plain air. */
  stepsAfter(arrival: number, rough: number): number {
    const key = (arrival << NEIGHBOURHOOD) | rough;
    const slot = Math.imul(key, HASH_MULTIPLIER) >>> (32 - MEMO_BITS);
    if (this.memoKeys[slot] !== key) {
      this.memoKeys[slot] = key;
      this.memoSteps[slot] = this.prune(arrival, rough);
    }
    return this.memoSteps[slot];
  }

  private prune(arrival: number, rough: number): number {
    let steps = this.everyStep;
    if (arrival === CENTRE) return steps;
    this.bypasses[arrival] ??= this.findBypasses(arrival);
    for (const { step, through } of this.bypasses[arrival]) {
      if ((through & rough) === 0) steps &= ~(1 << step);
    }
    return steps & ~(1 << opposite(arrival));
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
