import { grown } from '../typed-arrays.ts';

const INITIAL_CAPACITY = 1024;
const NO_ITEM = -1;

/**
 * A binary min-heap of integer items. It has no decrease-key: push an item again when it gets cheaper,
 * and skip the stale entry when that surfaces.
 */
export class MinHeap {
  private count = 0;
  private keys = new Float64Array(INITIAL_CAPACITY);
  private items = new Int32Array(INITIAL_CAPACITY);
  /** An item below all the others waits here. A well-guided search often pops what it has just pushed. */
  private frontItem = NO_ITEM;
  private frontKey = 0;

  get size(): number {
    return this.frontItem === NO_ITEM ? this.count : this.count + 1;
  }

  get lowestKey(): number {
    if (this.frontItem !== NO_ITEM) return this.frontKey;
    return this.count > 0 ? this.keys[0] : Number.POSITIVE_INFINITY;
  }

  clear(): void {
    this.count = 0;
    this.frontItem = NO_ITEM;
  }

  push(item: number, key: number): void {
    if (key > this.lowestKey) {
      this.insert(item, key);
      return;
    }
    if (this.frontItem !== NO_ITEM) this.insert(this.frontItem, this.frontKey);
    this.frontItem = item;
    this.frontKey = key;
  }

  /** Removes and returns the item with the lowest key. The heap must not be empty. */
  pop(): number {
    const item = this.frontItem;
    this.frontItem = NO_ITEM;
    return item === NO_ITEM ? this.removeRoot() : item;
  }

  private insert(item: number, key: number): void {
    if (this.count === this.keys.length) {
      this.keys = grown(this.keys, 2 * this.count);
      this.items = grown(this.items, 2 * this.count);
    }
    const { keys, items } = this;
    let hole = this.count++;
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

  private removeRoot(): number {
    const { keys, items } = this;
    const lowest = items[0];
    const last = --this.count;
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
