import type { Body } from '../motor/body.ts';
import type { Step } from '../moves/move.ts';
import type { Spot } from '../search/routes/route.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { copy, distance, vec3 } from '../vec3.ts';

const MEMORY_SECONDS = 8;
const LEAST_PROGRESS = 0.25;
const PATIENCE_TICKS = TICKS_PER_SECOND / 2;

/** What has lately gone wrong for one agent, so that its next route goes another way if there is one. */
export class Setbacks {
  private readonly failures = new Map<Step, number>();
  private readonly snags = new Map<Spot, number>();

  rememberFailure(move: Step, now: number): void {
    this.failures.set(move, now);
  }

  rememberSnag(spot: Spot, now: number): void {
    this.snags.set(spot, now);
  }

  failedMoves(now: number): readonly Step[] {
    return recent(this.failures, now);
  }

  snagSpots(now: number): readonly Spot[] {
    return recent(this.snags, now);
  }
}

const NOTHING: readonly never[] = [];

function recent<Item>(times: Map<Item, number>, now: number): readonly Item[] {
  if (times.size === 0) return NOTHING;
  for (const [item, time] of times) if (now - time > MEMORY_SECONDS) times.delete(item);
  return [...times.keys()];
}

/** Notices a body that runs and gets nowhere. */
export class StallWatch {
  private readonly anchor = vec3();
  private ticks = 0;

  /** `speedShare` is the share of its run speed that it should have had for the last `ticks`. A yes starts it afresh. */
  hasStalled(body: Body, isRunning: boolean, speedShare: number, ticks: number): boolean {
    this.ticks += ticks;
    const hasStalled = this.ticks > PATIENCE_TICKS;
    if (hasStalled || !isRunning || distance(body.position, this.anchor) > LEAST_PROGRESS * speedShare) {
      copy(this.anchor, body.position);
      this.ticks = 0;
    }
    return hasStalled && isRunning;
  }
}
