import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import {
  CellRouteSearch,
  type PathSearchOptions,
  SEARCH_METHODS,
} from '../../core/agents/navigator/cell-route-search.ts';
import { courseOf } from '../../core/agents/navigator/course.ts';
import {
  type CellSearch,
  type CellSearchOptions,
  GroundCells,
  type NeighbourOptions,
} from '../../core/agents/navigator/ground-cells.ts';
import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import type { World } from '../../core/agents/world.ts';
import type { SearchStatus } from '../../core/search/stepped-search.ts';
import { type Bounds, type Vec3, vec3 } from '../../core/vec3.ts';
import { checkNumber, checkPoint, toVector3 } from './arguments.ts';
import { type Path, toPath } from './path.ts';
import type { Upkeep } from './upkeep.ts';

const ALL_SPACE: Bounds = { min: vec3(-Infinity, -Infinity, -Infinity), max: vec3(Infinity, Infinity, Infinity) };

/** A search that is stepped, and ends in a path. `step` throws once the level has changed. */
export interface PathSearch extends CellSearch {
  /** Null until it has ended. Smoothed as an agent's own route is, and ready for `agent.followPath`. */
  readonly path: Path | null;
  openCells(): number[];
  closedCells(): number[];
  /** The seconds, with penalties, of the best way so far to a cell; Infinity if the search has not met it. */
  costOf(cell: number): number;
}

/**
 * The cells that an agent can stand in, by number, and searches over them. A step is a run to the next
 * cell, or one whole move such as a jump. Numbers hold until the level changes.
 */
export interface NavigationCells {
  /** The side of a cell, in metres. */
  readonly size: number;
  /** The cell of a point on or a little above the floor; undefined if that is off the grid. */
  cellAt(point: Vec3): number | undefined;
  /** Where the feet stand in a cell. */
  pointOf(cell: number): Vector3;
  /** The cells that are one step from this one. */
  neighboursOf(cell: number, options?: NeighbourOptions): number[];
  /** Every cell that can be reached from `start`, those that take the fewest steps first. */
  floodFill(start: number, options?: NeighbourOptions): number[];
  /** The cells from `start` to `target`, by the fewest steps; undefined if no way leads there. */
  findPath(start: number, target: number, options?: NeighbourOptions): number[] | undefined;
  /** Begins a breadth-first search to be stepped. */
  breadthFirst(start: number, target: number, options?: CellSearchOptions): CellSearch;
  /** Begins an A*, Dijkstra or breadth-first search to be stepped, which ends in a path. */
  search(start: number, target: number, options?: PathSearchOptions): PathSearch;
}

/** @internal */
export class BabylonCells extends GroundCells implements NavigationCells {
  private hasBeenUsed = false;

  constructor(
    navigator: Navigator,
    private readonly upkeep: Upkeep,
    private readonly world: World,
  ) {
    super(navigator);
  }

  get size(): number {
    return this.graph.layout.cellSize;
  }

  override cellAt(point: Vec3): number | undefined {
    return this.upToDate().locate(checkPoint('point', point))?.place;
  }

  override pointOf(cell: number): Vector3 {
    return toVector3(super.pointOf(cell));
  }

  search(start: number, target: number, options: PathSearchOptions = {}): PathSearch {
    const { method = 'a-star', heuristicWeight = 1, budget = 0 } = options;
    if (!SEARCH_METHODS.includes(method)) {
      throw new RangeError(`method must be one of ${SEARCH_METHODS.join(', ')}, not ${method}.`);
    }
    checkNumber('heuristicWeight', heuristicWeight, 0);
    if (budget !== Number.POSITIVE_INFINITY) checkNumber('budget', budget, 0);
    return new BabylonSearch(this.upToDate(), this.checked(start), this.checked(target), options);
  }

  /** Whoever works with cells needs them all, so from then on no plain is one wide place. */
  private upToDate(): Navigator {
    this.upkeep.finishEdits();
    if (!this.hasBeenUsed) this.world.keepDetail(this, [ALL_SPACE]);
    this.hasBeenUsed = true;
    return this.navigator;
  }
}

class BabylonSearch extends CellRouteSearch implements PathSearch {
  path: Path | null = null;

  override step(count?: number): SearchStatus {
    const status = super.step(count);
    if (this.route && !this.path) {
      // A route begins with a run of no length, at its start.
      const [first, ...steps] = this.route.steps;
      this.path = toPath(courseOf(this.navigator, this.route.status, steps, first.to));
    }
    return status;
  }
}
