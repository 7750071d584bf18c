import { grown } from '../../typed-arrays.ts';

const INITIAL_CAPACITY = 1024;
/** A table this empty rarely probes twice. */
const SLOTS_PER_VISIT = 2;
const HASH_MULTIPLIER = 0x9e3779b1;
const EMPTY = -1;

/** The blocks that a search has reached, in a hash table: its memory follows the search, not the volume. */
export class Visits {
  count = 0;
  x = new Uint16Array(INITIAL_CAPACITY);
  y = new Uint16Array(INITIAL_CAPACITY);
  z = new Uint16Array(INITIAL_CAPACITY);
  cost = new Float64Array(INITIAL_CAPACITY);
  parent = new Int32Array(INITIAL_CAPACITY);
  /** The steps still to be tried from here; 0 once the block is expanded. */
  steps = new Int32Array(INITIAL_CAPACITY);
  keys = new Int32Array(INITIAL_CAPACITY);
  private slots = new Int32Array(INITIAL_CAPACITY * SLOTS_PER_VISIT).fill(EMPTY);
  /** Each search starts on a small part of `slots`, which is quick to clear and stays in the processor's cache. */
  private slotCount = INITIAL_CAPACITY * SLOTS_PER_VISIT;

  clear(): void {
    this.count = 0;
    this.useSlots(INITIAL_CAPACITY * SLOTS_PER_VISIT);
  }

  /** The block's visit. A new one has an infinite cost. */
  visit(key: number, x: number, y: number, z: number): number {
    const slot = this.slotOf(key);
    if (this.slots[slot] !== EMPTY) return this.slots[slot];
    const visit = this.count++;
    this.slots[slot] = visit;
    this.keys[visit] = key;
    this.x[visit] = x;
    this.y[visit] = y;
    this.z[visit] = z;
    this.cost[visit] = Infinity;
    if (this.count * SLOTS_PER_VISIT === this.slotCount) this.grow();
    return visit;
  }

  private slotOf(key: number): number {
    const { slots, keys } = this;
    const last = this.slotCount - 1;
    let slot = Math.imul(key, HASH_MULTIPLIER) >>> Math.clz32(last);
    while (slots[slot] !== EMPTY && keys[slots[slot]] !== key) slot = (slot + 1) & last;
    return slot;
  }

  private grow(): void {
    const capacity = 2 * this.count;
    if (capacity > this.keys.length) {
      this.x = grown(this.x, capacity);
      this.y = grown(this.y, capacity);
      this.z = grown(this.z, capacity);
      this.cost = grown(this.cost, capacity);
      this.parent = grown(this.parent, capacity);
      this.steps = grown(this.steps, capacity);
      this.keys = grown(this.keys, capacity);
      this.slots = new Int32Array(capacity * SLOTS_PER_VISIT);
    }
    this.useSlots(capacity * SLOTS_PER_VISIT);
    for (let visit = 0; visit < this.count; visit++) this.slots[this.slotOf(this.keys[visit])] = visit;
  }

  private useSlots(count: number): void {
    this.slotCount = count;
    this.slots.fill(EMPTY, 0, count);
  }
}
