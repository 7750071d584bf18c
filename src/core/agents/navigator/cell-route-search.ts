import { BestFirstSearch } from '../../search/best-first.ts';
import { BreadthFirstSearch } from '../../search/breadth-first.ts';
import { routeFoundBy } from '../../search/routes/found-route.ts';
import type { PlaceSpace } from '../../search/routes/place-space.ts';
import type { Route } from '../../search/routes/route.ts';
import type { SearchStatus, SteppedSearch } from '../../search/stepped-search.ts';
import { ANYONE } from './features.ts';
import type { CellSearch, CellSearchOptions } from './ground-cells.ts';
import type { Navigator } from './navigator.ts';

export const SEARCH_METHODS = ['a-star', 'dijkstra', 'breadth-first'] as const;

export interface PathSearchOptions extends CellSearchOptions {
  /** `a-star`, the default, and `dijkstra` find the cheapest way. `breadth-first` finds that of the fewest steps. */
  method?: (typeof SEARCH_METHODS)[number];
  /** For `a-star`. Above 1, the default, it expands fewer cells, and its way is at most that many times too costly. */
  heuristicWeight?: number;
}

/** The planner's own search and smoothing, a step at a time, less the gates and islands by which it skips work. */
export class CellRouteSearch implements CellSearch {
  /** Undefined until it has ended. */
  protected route: Route | undefined;
  private readonly search: SteppedSearch;
  private readonly space: PlaceSpace;
  private readonly ends: { start: number; goal: number };
  private readonly version: number;

  constructor(
    protected readonly navigator: Navigator,
    start: number,
    goal: number,
    { method = 'a-star', heuristicWeight = 1, earlyExit, diagonals, budget }: PathSearchOptions,
  ) {
    const weight = method === 'a-star' ? heuristicWeight : 0;
    this.version = navigator.version;
    const options = {
      earlyExit,
      diagonals,
      budget,
      heuristicWeight: weight,
      prices: navigator.zoning.pricesFor(ANYONE),
    };
    this.ends = { start, goal };
    this.space = navigator.finder.spaceTo(goal, options);
    this.search = method === 'breadth-first' ? new BreadthFirstSearch() : new BestFirstSearch();
    this.search.begin(this.space, start, goal, options);
  }

  get status(): SearchStatus {
    return this.search.status;
  }

  get expansions(): number {
    return this.search.expansions;
  }

  get current(): number {
    return this.search.current;
  }

  step(count = 1): SearchStatus {
    if (!(count >= 0)) throw new RangeError(`count must be 0 or more, not ${count}.`);
    if (this.route) return this.status;
    if (this.version !== this.navigator.version) throw new Error('The level has changed. Begin the search again.');
    if (this.search.step(count) !== 'searching') this.route = routeFoundBy(this.search, this.space, this.ends);
    return this.status;
  }

  isOpen(cell: number): boolean {
    return this.search.isOpen(cell);
  }

  isClosed(cell: number): boolean {
    return this.search.isClosed(cell);
  }

  openCells(): number[] {
    return this.cellsWhere((cell) => this.isOpen(cell));
  }

  closedCells(): number[] {
    return this.cellsWhere((cell) => this.isClosed(cell));
  }

  costOf(cell: number): number {
    return this.search.costOf(cell);
  }

  pathTo(cell: number): number[] {
    return this.search.pathTo(cell);
  }

  private cellsWhere(isWanted: (cell: number) => boolean): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.space.nodeCount; cell++) if (isWanted(cell)) cells.push(cell);
    return cells;
  }
}
