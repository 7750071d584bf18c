import { TICK } from '../../time.ts';
import type { Mover } from '../../world/mover.ts';
import { FollowedMover, Stillness } from './followed-mover.ts';

/** A shorter pause is not worth a rebake. */
const REST_SECONDS = 1.5;
/** A bake of a pose this close is as good as a fresh one. */
const EXACT_METRES = 0.001;

/** A mover that is solid wherever it goes, and is baked while it rests. */
export class Obstacle extends FollowedMover {
  private readonly exact: Stillness;
  /** It has shifted since it was baked, though by too little to count as moving. */
  private hasSettledFurther = false;

  constructor(mover: Mover) {
    super(mover);
    this.exact = new Stillness(mover, EXACT_METRES);
  }

  override follow(frameSeconds: number): boolean {
    const hasMoved = super.follow(frameSeconds);
    if (hasMoved && this.exact.check(frameSeconds)) this.hasSettledFurther = true;
    return hasMoved;
  }

  override tick(): void {
    super.tick();
    this.exact.seconds += TICK;
    if ((this.mover.isBaked ? this.exact.seconds : this.restSeconds) >= REST_SECONDS) this.bake();
  }

  /** Bakes it without waiting, if it has stood still since it was added. */
  settle(): void {
    if (!this.hasEverMoved) this.bake();
  }

  private bake(): void {
    if (this.hasSettledFurther) this.mover.isBaked = false;
    this.mover.isBaked = true;
    this.hasSettledFurther = false;
  }
}
