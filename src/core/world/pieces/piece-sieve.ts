import type { Bounds } from '../../vec3.ts';
import type { Piece } from './piece.ts';

/** Each axis is cut into this many slices. */
const SLICES = 64;
const LAST_SLICE = SLICES - 1;
const WORD_SHIFT = 5;
const LAST_BIT = (1 << WORD_SHIFT) - 1;
/** A piece's box is its three least coordinates, then its three greatest. */
const BOX = 6;

/** Along one axis, and for each slice, two sets of pieces as bits: those that have begun, and those yet to end. */
class Slices {
  readonly begun: Int32Array;
  readonly unended: Int32Array;
  private readonly start: number;
  private readonly slicesAMetre: number;

  constructor(
    lows: readonly number[],
    highs: readonly number[],
    from: number,
    to: number,
    private readonly words: number,
  ) {
    // Bounds that are endless, or hold nothing, leave all in one slice.
    const start = Math.max(
      from,
      lows.reduce((a, b) => Math.min(a, b), Infinity),
    );
    const metres =
      Math.min(
        to,
        highs.reduce((a, b) => Math.max(a, b), -Infinity),
      ) - start;
    const isCut = Number.isFinite(metres) && metres > 0;
    this.start = isCut ? start : 0;
    this.slicesAMetre = isCut ? SLICES / metres : 0;
    const begun = new Int32Array(SLICES * words);
    const unended = new Int32Array(SLICES * words);
    for (let piece = 0; piece < lows.length; piece++) {
      begun[this.rowAt(lows[piece]) + (piece >> WORD_SHIFT)] |= 1 << (piece & LAST_BIT);
      unended[this.rowAt(highs[piece]) + (piece >> WORD_SHIFT)] |= 1 << (piece & LAST_BIT);
    }
    for (let at = words; at < begun.length; at++) begun[at] |= begun[at - words];
    for (let at = unended.length - words - 1; at >= 0; at--) unended[at] |= unended[at + words];
    this.begun = begun;
    this.unended = unended;
  }

  /** Where the words of the slice at a coordinate begin. */
  rowAt(coordinate: number): number {
    const slice = (coordinate - this.start) * this.slicesAMetre;
    return (slice > LAST_SLICE ? LAST_SLICE : slice > 0 ? slice | 0 : 0) * this.words;
  }
}

/** Picks, from some hundreds of pieces, those whose bounds meet a query's. It looks at 32 of them at a time. */
export class PieceSieve {
  private readonly words: number;
  private readonly alongX: Slices;
  private readonly alongY: Slices;
  private readonly alongZ: Slices;
  /** V8 keeps each number of an object elsewhere in memory, which makes those of the pieces slow to read. */
  private readonly boxes: Float64Array;

  /** It is quickest within `bounds`. */
  constructor(
    private readonly pieces: readonly Piece[],
    { min, max }: Bounds,
  ) {
    this.words = (pieces.length + LAST_BIT) >> WORD_SHIFT;
    const all = (end: `${'min' | 'max'}${'X' | 'Y' | 'Z'}`): number[] => pieces.map((piece) => piece[end]);
    this.alongX = new Slices(all('minX'), all('maxX'), min.x, max.x, this.words);
    this.alongY = new Slices(all('minY'), all('maxY'), min.y, max.y, this.words);
    this.alongZ = new Slices(all('minZ'), all('maxZ'), min.z, max.z, this.words);
    this.boxes = new Float64Array(BOX * pieces.length);
    for (const [index, { minX, minY, minZ, maxX, maxY, maxZ }] of pieces.entries()) {
      this.boxes.set([minX, minY, minZ, maxX, maxY, maxZ], BOX * index);
    }
  }

  /** Puts them at the start of `found`, and tells how many they are. */
  sift({ min, max }: Bounds, found: Piece[]): number {
    const { alongX, alongY, alongZ, boxes, pieces, words } = this;
    const { x: minX, y: minY, z: minZ } = min;
    const { x: maxX, y: maxY, z: maxZ } = max;
    const { begun: begunX, unended: unendedX } = alongX;
    const { begun: begunY, unended: unendedY } = alongY;
    const { begun: begunZ, unended: unendedZ } = alongZ;
    const lowX = alongX.rowAt(minX);
    const lowY = alongY.rowAt(minY);
    const lowZ = alongZ.rowAt(minZ);
    const highX = alongX.rowAt(maxX);
    const highY = alongY.rowAt(maxY);
    const highZ = alongZ.rowAt(maxZ);
    let count = 0;
    for (let word = 0; word < words; word++) {
      let bits = begunX[highX + word] & begunY[highY + word] & begunZ[highZ + word];
      bits &= unendedX[lowX + word] & unendedY[lowY + word] & unendedZ[lowZ + word];
      while (bits !== 0) {
        const bit = LAST_BIT - Math.clz32(bits);
        bits ^= 1 << bit;
        const index = (word << WORD_SHIFT) | bit;
        const at = BOX * index;
        const hasBegun = +(boxes[at] <= maxX) & +(boxes[at + 1] <= maxY) & +(boxes[at + 2] <= maxZ);
        const isUnended = +(boxes[at + 3] >= minX) & +(boxes[at + 4] >= minY) & +(boxes[at + 5] >= minZ);
        // Counting without a branch is faster, since no processor can guess which are near.
        found[count] = pieces[index];
        count += hasBegun & isUnended;
      }
    }
    return count;
  }
}
