import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { CellSearch, CellSearchOptions, NeighbourOptions } from '../../core/search/ground-cells.ts';
import { GroundCells } from '../../core/search/ground-cells.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { toVector3 } from './arguments.ts';

/**
 * The cells that an agent can stand in, by number, and breadth-first search over them. A step is a run to the next
 * cell, or one whole move such as a jump. Numbers hold until the level changes.
 */
export interface NavigationCells {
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
  /** Begins a search to be stepped. */
  breadthFirst(start: number, target: number, options?: CellSearchOptions): CellSearch;
}

/** @internal */
export class BabylonCells extends GroundCells implements NavigationCells {
  override pointOf(cell: number): Vector3 {
    return toVector3(super.pointOf(cell));
  }
}
