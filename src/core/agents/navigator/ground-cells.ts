import { NONE } from '../../graph/graph-fields.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { BreadthFirstSearch } from '../../search/breadth-first.ts';
import { NO_NODE, type SearchLimits, type SearchStatus } from '../../search/stepped-search.ts';
import type { Vec3 } from '../../vec3.ts';
import { ANYONE } from './features.ts';
import type { Navigator } from './navigator.ts';

export interface NeighbourOptions {
  /** When false, a run goes only to the four cells along X and Z. */
  diagonals?: boolean;
}

export interface CellSearchOptions extends NeighbourOptions, SearchLimits {}

/** A search that has begun. `step(Infinity)` runs it to its end. */
export interface CellSearch {
  readonly status: SearchStatus;
  readonly expansions: number;
  /** The cell taken from the queue last; -1 before the first step. */
  readonly current: number;
  step(count?: number): SearchStatus;
  /** Waiting in the queue. */
  isOpen(cell: number): boolean;
  isClosed(cell: number): boolean;
  /** The cells from the start to this one, by the best way so far; none if the search has not met it. */
  pathTo(cell: number): number[];
}

/**
 * The cells that a body can stand in, by number, and breadth-first search over them. A step is a run to the next
 * cell, or one whole move such as a jump. Numbers hold until the level is rebaked.
 */
export class GroundCells {
  protected readonly graph: PlaceGraph;
  /** For the calls that finish at once. */
  private readonly scratch = new BreadthFirstSearch();

  constructor(protected readonly navigator: Navigator) {
    this.graph = navigator.graph;
  }

  /** The cell of a point on or a little above the floor; undefined if that is off the grid. */
  cellAt(point: Vec3): number | undefined {
    return this.navigator.locate(point)?.place;
  }

  /** Where the feet stand in a cell. */
  pointOf(cell: number): Vec3 {
    return this.graph.pointOf(this.checked(cell));
  }

  /** The cells that are one step from this one. */
  neighboursOf(cell: number, { diagonals }: NeighbourOptions = {}): number[] {
    this.begin(this.scratch, cell, NO_NODE, { diagonals }).step(1);
    return Array.from(this.scratch.queued.subarray(1));
  }

  /** Every cell that can be reached from `start`, those that take the fewest steps first. */
  floodFill(start: number, { diagonals }: NeighbourOptions = {}): number[] {
    this.begin(this.scratch, start, NO_NODE, { diagonals }).step(Infinity);
    return Array.from(this.scratch.queued);
  }

  /** The cells from `start` to `target`, by the fewest steps; undefined if no way leads there. */
  findPath(start: number, target: number, { diagonals }: NeighbourOptions = {}): number[] | undefined {
    const search = this.begin(this.scratch, start, this.checked(target), { diagonals });
    return search.step(Infinity) === 'found' ? search.pathTo(target) : undefined;
  }

  /** Begins a search to be stepped. It shares nothing with any other. */
  breadthFirst(start: number, target: number, options: CellSearchOptions = {}): CellSearch {
    return this.begin(new BreadthFirstSearch(), start, this.checked(target), options);
  }

  private begin(search: BreadthFirstSearch, start: number, goal: number, options: CellSearchOptions): CellSearch {
    const { diagonals, budget } = options;
    if (budget !== undefined && !(budget >= 0)) throw new RangeError(`budget must be 0 or more, not ${budget}.`);
    const { finder, zoning } = this.navigator;
    const space = finder.spaceTo(this.checked(start), { diagonals, prices: zoning.pricesFor(ANYONE) });
    search.begin(space, start, goal, options);
    return search;
  }

  protected checked(cell: number): number {
    const { placeCount, places } = this.graph;
    if (Number.isInteger(cell) && cell >= 0 && cell < placeCount && places.column[cell] !== NONE) return cell;
    throw new RangeError(`There is no ground cell ${cell}. Get one from cellAt, and again after a rebake.`);
  }
}
