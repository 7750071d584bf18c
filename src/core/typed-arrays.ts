export type NumberArray = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** A longer copy of the array, padded with zeros. */
export function grown<Numbers extends NumberArray>(array: Numbers, length: number): Numbers {
  const longer = new (array.constructor as new (length: number) => Numbers)(length);
  longer.set(array);
  return longer;
}

/** The array itself if it is long enough, and otherwise a copy that is padded with -1. */
export function withRoomFor(length: number, array: Int32Array<ArrayBuffer>): Int32Array<ArrayBuffer> {
  return length <= array.length ? array : grown(array, Math.max(length, 2 * array.length)).fill(-1, array.length);
}
