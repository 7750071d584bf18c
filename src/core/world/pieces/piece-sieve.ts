import type { Bounds } from '../../vec3.ts';
import type { Piece } from './piece.ts';

/** Each axis is cut into this many slices. */
const SLICES = 64;
const LAST_SLICE = SLICES - 1;
const WORD_SHIFT = 5;
const LAST_BIT = (1 << WORD_SHIFT) - 1;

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
  }

  /** Puts them at the start of `found`, and tells how many they are. */
  sift(bounds: Bounds, found: Piece[]): number {
    const { alongX, alongY, alongZ, pieces, words } = this;
    const { min, max } = bounds;
    const lowX = alongX.rowAt(min.x);
    const lowY = alongY.rowAt(min.y);
    const lowZ = alongZ.rowAt(min.z);
    const highX = alongX.rowAt(max.x);
    const highY = alongY.rowAt(max.y);
    const highZ = alongZ.rowAt(max.z);
    let count = 0;
    for (let word = 0; word < words; word++) {
      let bits = alongX.begun[highX + word] & alongY.begun[highY + word] & alongZ.begun[highZ + word];
      bits &= alongX.unended[lowX + word] & alongY.unended[lowY + word] & alongZ.unended[lowZ + word];
      while (bits !== 0) {
        const bit = LAST_BIT - Math.clz32(bits);
        bits ^= 1 << bit;
        const piece = pieces[(word << WORD_SHIFT) | bit];
        if (piece.reachesInto(bounds)) found[count++] = piece;
      }
    }
    return count;
  }
}
