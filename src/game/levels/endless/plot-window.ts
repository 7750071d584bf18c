import { Disposables } from '../../level.ts';
import { FIRST_PLOT } from './plots.ts';

/** Builds a plot a little at a time, and keeps what it builds in `disposables`. */
export type PlotBuilder = (index: number, disposables: Disposables) => Iterator<unknown>;

/** Keeps the plots around one built, and drops the rest. */
export class PlotWindow {
  private readonly built = new Map<number, Disposables>();
  private readonly unfinished = new Map<number, Iterator<unknown>>();
  private centre = Number.NaN;

  /** It reaches `reach` plots each way. Those before `keptBefore` are never dropped. */
  constructor(
    private readonly build: PlotBuilder,
    private readonly reach: number,
    private readonly keptBefore = FIRST_PLOT,
  ) {}

  /** The numbers of the plots that are built or begun. */
  get indices(): number[] {
    return [...this.built.keys()];
  }

  moveTo(centre: number): void {
    if (centre === this.centre) return;
    this.centre = centre;
    for (const index of this.built.keys()) {
      // One plot of slack, or a player who paces about would have it built again and again.
      if (index >= this.keptBefore && Math.abs(index - centre) > this.reach + 1) this.drop(index);
    }
    for (let index = Math.max(FIRST_PLOT, centre - this.reach); index <= centre + this.reach; index++) {
      if (this.built.has(index)) continue;
      const disposables = new Disposables();
      this.built.set(index, disposables);
      this.unfinished.set(index, this.build(index, disposables));
    }
  }

  /** Does a little of the nearest unfinished plot, if that is within `reach` plots. Says whether it did. */
  step(reach = Number.POSITIVE_INFINITY): boolean {
    const away = (index: number): number => Math.abs(index - this.centre);
    const [nearest] = [...this.unfinished.keys()].sort((a, b) => away(a) - away(b));
    if (nearest === undefined || away(nearest) > reach) return false;
    if (this.unfinished.get(nearest)?.next().done) this.unfinished.delete(nearest);
    return true;
  }

  finish(reach?: number): void {
    while (this.step(reach));
  }

  dispose(): void {
    for (const index of this.built.keys()) this.drop(index);
  }

  private drop(index: number): void {
    this.built.get(index)?.dispose();
    this.built.delete(index);
    this.unfinished.delete(index);
  }
}
