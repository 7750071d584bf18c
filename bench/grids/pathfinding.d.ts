/** The part of the `pathfinding` package that the benchmark uses; it ships no types. */
declare module 'pathfinding' {
  interface Grid {
    clone(): Grid;
  }

  interface Finder {
    findPath(fromX: number, fromY: number, toX: number, toY: number, grid: Grid): Array<[number, number]>;
  }

  type FinderClass = new (options: {
    diagonalMovement: number;
    heuristic: (dx: number, dy: number) => number;
  }) => Finder;

  const pathfinding: {
    /** From rows of 0 for open and 1 for blocked. */
    Grid: new (
      rows: number[][],
    ) => Grid;
    AStarFinder: FinderClass;
    JumpPointFinder: FinderClass;
    DiagonalMovement: { OnlyWhenNoObstacles: number };
    Heuristic: { octile: (dx: number, dy: number) => number };
  };
  export default pathfinding;
}
