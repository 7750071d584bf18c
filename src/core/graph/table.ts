import { grown, type NumberArray } from '../typed-arrays.ts';

export type Fields<Shape> = { [Name in keyof Shape]: NumberArray };

/** Copies of some rows, to bring another table up to date. Without `rows`, of the whole table, for one other. */
export interface TablePatch<Shape> {
  count: number;
  rows?: Int32Array;
  values: Shape;
}

const INITIAL_CAPACITY = 16;
/** Making a view of an array takes longer than copying this many numbers. */
const LONGEST_COPIED_BY_HAND = 8;
/** Growing copies the whole table, which may take a frame. So a table that is trimmed keeps room for edits. */
const SPARE_SHARE = 0.125;

/** Rows of numbers, kept as one typed array a field. Released rows are used again, so row numbers stay small. */
export class Table<Shape extends Fields<Shape>> {
  /** The arrays are replaced when the table grows, so do not keep them across `add`. */
  readonly fields: Shape;
  /** One more than the highest row ever used. */
  count = 0;
  private capacity = INITIAL_CAPACITY;
  private readonly released: number[] = [];
  private changed: Set<number> | undefined;

  /** `create` makes the arrays for a number of rows. A field may hold several numbers a row. */
  constructor(private readonly create: (rows: number) => Shape) {
    this.fields = create(this.capacity);
  }

  get rowsInUse(): number {
    return this.count - this.released.length;
  }

  add(): number {
    const row = this.released.pop() ?? this.count++;
    this.reserve(this.count);
    this.touch(row);
    return row;
  }

  release(row: number): void {
    this.released.push(row);
    this.touch(row);
  }

  /** Notes that a row has changed, once `takeChanges` has been called for the first time. */
  touch(row: number): void {
    this.changed?.add(row);
  }

  /** Gives back the room that growing left unused. */
  trim(): void {
    this.apply(this.whole());
  }

  whole(): TablePatch<Shape> {
    const values = this.create(withSpare(this.count));
    for (const name of this.names()) values[name].set(this.fields[name].subarray(0, this.count * this.widthOf(name)));
    return { count: this.count, values };
  }

  takeChanges(): TablePatch<Shape> {
    const rows = new Int32Array([...(this.changed ?? [])]).sort();
    const values = this.create(rows.length);
    this.changed = new Set();
    for (const name of this.names()) {
      const [source, target, width] = [this.fields[name], values[name], this.widthOf(name)];
      forEachRun(rows, (row, index, count) => copyRows(source, row * width, target, index * width, count * width));
    }
    return { count: this.count, rows, values };
  }

  apply({ count, rows, values }: TablePatch<Shape>): void {
    this.count = count;
    if (!rows) {
      // Taking the arrays over saves a large level a second copy.
      Object.assign(this.fields, values);
      this.capacity = withSpare(count);
      return;
    }
    this.reserve(count);
    for (const name of this.names()) {
      const [source, target, width] = [values[name], this.fields[name], this.widthOf(name)];
      forEachRun(rows, (row, index, count) => copyRows(source, index * width, target, row * width, count * width));
    }
  }

  /** Makes room for this many rows in all. */
  reserve(rows: number): void {
    if (rows <= this.capacity) return;
    const capacity = Math.max(withSpare(rows), 2 * this.capacity);
    for (const name of this.names()) this.fields[name] = grown(this.fields[name], capacity * this.widthOf(name));
    this.capacity = capacity;
  }

  private widthOf(name: keyof Shape): number {
    return this.fields[name].length / this.capacity;
  }

  private names(): Array<keyof Shape> {
    return Object.keys(this.fields) as Array<keyof Shape>;
  }
}

function withSpare(rows: number): number {
  return Math.ceil(rows * (1 + SPARE_SHARE)) + INITIAL_CAPACITY;
}

/** The rows of a tile mostly follow each other, and such a run is far quicker to copy in one go. */
function forEachRun(rows: Int32Array, visit: (firstRow: number, firstIndex: number, count: number) => void): void {
  for (let start = 0, end = 1; start < rows.length; start = end++) {
    while (end < rows.length && rows[end] === rows[end - 1] + 1) end++;
    visit(rows[start], start, end - start);
  }
}

function copyRows(source: NumberArray, from: number, target: NumberArray, to: number, length: number): void {
  if (length > LONGEST_COPIED_BY_HAND) target.set(source.subarray(from, from + length), to);
  else for (let index = 0; index < length; index++) target[to + index] = source[from + index];
}
