import { TICKS_PER_SECOND } from '../time.ts';
import { copy, distance, vec3 } from '../vec3.ts';
import type { Agent } from './agent.ts';

const LEAST_PROGRESS = 0.25;
const PATIENCE_TICKS = TICKS_PER_SECOND / 2;

/** Notices an agent that runs and gets nowhere. */
export class StallWatch {
  private readonly anchor = vec3();
  private ticks = 0;

  /** Call once a tick. After it says yes, it starts counting again. */
  hasStalled({ body, status, pace }: Agent): boolean {
    const hasStalled = ++this.ticks > PATIENCE_TICKS;
    if (
      hasStalled ||
      status !== 'moving' ||
      distance(body.position, this.anchor) > LEAST_PROGRESS * pace * body.surface.speed
    ) {
      copy(this.anchor, body.position);
      this.ticks = 0;
    }
    return hasStalled;
  }
}
