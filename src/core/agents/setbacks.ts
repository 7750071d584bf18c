import type { Step } from '../moves/move.ts';
import type { RouteOptions, Threat } from '../search/routes/route.ts';

const MEMORY_SECONDS = 8;

/** What has lately gone wrong for one agent, so that its next route goes another way if there is one. */
export class Setbacks {
  private readonly failures = new Map<Step, number>();
  private readonly snags = new Map<Threat, number>();

  rememberFailure(move: Step, now: number): void {
    this.failures.set(move, now);
  }

  rememberSnag(spot: Threat, now: number): void {
    this.snags.set(spot, now);
  }

  addTo(options: RouteOptions, now: number): RouteOptions {
    return {
      ...options,
      avoid: recent(this.failures, now),
      threats: [...(options.threats ?? []), ...recent(this.snags, now)],
    };
  }
}

function recent<Item>(times: Map<Item, number>, now: number): Item[] {
  for (const [item, time] of times) if (now - time > MEMORY_SECONDS) times.delete(item);
  return [...times.keys()];
}
