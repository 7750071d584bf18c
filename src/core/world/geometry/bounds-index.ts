import { type Bounds, intersects } from '../../vec3.ts';

const FINEST_SQUARE_METRES = 16;
/** The squares of each grid are this many times as wide as those of the last. */
const COARSENING = 8;
/** Squares this many rows apart share a list, which costs only time. */
const ROWS = 2 ** 15;

interface Entry<Item> {
  readonly item: Item;
  readonly bounds: Bounds;
}

type Grid<Item> = Map<number, Entry<Item>[]>;

/**
 * Finds items by their bounds. Each is filed once: in the finest grid whose squares are as wide as it is, under the
 * square of its least corner. So it reaches no farther than the next square.
 */
export class BoundsIndex<Item> {
  private readonly grids: Grid<Item>[] = [];

  add(item: Item, bounds: Bounds): void {
    const grade = gradeOf(bounds);
    while (this.grids.length <= grade) this.grids.push(new Map());
    const key = keyOf(bounds, grade);
    const entries = this.grids[grade].get(key);
    if (entries) entries.push({ item, bounds });
    else this.grids[grade].set(key, [{ item, bounds }]);
  }

  /** `bounds` are those that it was added with. */
  remove(item: Item, bounds: Bounds): void {
    const grade = gradeOf(bounds);
    const key = keyOf(bounds, grade);
    const entries = this.grids[grade]?.get(key) ?? [];
    const at = entries.findIndex((entry) => entry.item === item);
    if (at >= 0) entries.splice(at, 1);
    if (entries.length === 0) this.grids[grade]?.delete(key);
  }

  /** The items whose bounds meet these, which may be infinite, in no fixed order. */
  within(bounds: Bounds): Item[] {
    const found: Item[] = [];
    for (const [grade, grid] of this.grids.entries()) {
      for (const entries of listsNear(grid, widthOf(grade), bounds)) {
        for (const entry of entries) if (intersects(entry.bounds, bounds)) found.push(entry.item);
      }
    }
    return found;
  }
}

function listsNear<Item>(grid: Grid<Item>, width: number, { min, max }: Bounds): Iterable<Entry<Item>[]> {
  const [left, right] = [Math.floor(min.x / width) - 1, Math.floor(max.x / width)];
  const [near, far] = [Math.floor(min.z / width) - 1, Math.floor(max.z / width)];
  if (!((right - left + 1) * (far - near + 1) < Math.min(grid.size, ROWS))) return grid.values();
  const lists: Entry<Item>[][] = [];
  for (let column = left; column <= right; column++) {
    for (let row = near; row <= far; row++) {
      const entries = grid.get(column * ROWS + row);
      if (entries) lists.push(entries);
    }
  }
  return lists;
}

function widthOf(grade: number): number {
  return FINEST_SQUARE_METRES * COARSENING ** grade;
}

function gradeOf({ min, max }: Bounds): number {
  const width = Math.max(max.x - min.x, max.z - min.z);
  let grade = 0;
  while (width > widthOf(grade)) grade++;
  return grade;
}

function keyOf({ min }: Bounds, grade: number): number {
  const width = widthOf(grade);
  return Math.floor(min.x / width) * ROWS + Math.floor(min.z / width);
}
