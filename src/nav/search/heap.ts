import { grown } from '../typed-arrays.ts';

const INITIAL_CAPACITY = 1024;

/**
 * A binary min-heap of integer items. It has no decrease-key: push an item again when it gets cheaper,
 * and skip the stale entry when that surfaces.
 */
export class MinHeap {
  size = 0;
  private keys = new Float64Array(INITIAL_CAPACITY);
  private items = new Int32Array(INITIAL_CAPACITY);

  get lowestKey(): number {
    return this.size > 0 ? this.keys[0] : Number.POSITIVE_INFINITY;
  }

  clear(): void {
    this.size = 0;
  }

  push(item: number, key: number): void {
    if (this.size === this.keys.length) {
      this.keys = grown(this.keys, 2 * this.size);
      this.items = grown(this.items, 2 * this.size);
    }
    const { keys, items } = this;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[hole] = keys[parent];
      items[hole] = items[parent];
      hole = parent;
    }
    keys[hole] = key;
    items[hole] = item;
  }

  /** Removes and returns the item with the lowest key. The heap must not be empty. */
  pop(): number {
    const { keys, items } = this;
    const lowest = items[0];
    const last = --this.size;
    const key = keys[last];
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      // Adding the comparison avoids a branch that the processor cannot predict.
      child += +(keys[child + 1] < keys[child]);
      if (key <= keys[child]) break;
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    keys[hole] = key;
    items[hole] = items[last];
    return lowest;
  }
}
