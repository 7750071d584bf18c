import type { NumberArray } from '../../typed-arrays.ts';

const LENGTH_BYTES = 4;

/** Puts arrays one after another, each behind its length in bytes. */
export function joinArrays(arrays: readonly NumberArray[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(arrays.reduce((sum, { byteLength }) => sum + LENGTH_BYTES + byteLength, 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const array of arrays) {
    view.setUint32(at, array.byteLength, true);
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), at + LENGTH_BYTES);
    at += LENGTH_BYTES + array.byteLength;
  }
  return bytes;
}

/** Reads bytes from front to back. */
export class ByteReader {
  private at = 0;
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  /** A copy, so that an array of any type can be laid over it. */
  take(length: number): ArrayBuffer {
    this.at += length;
    return new Uint8Array(this.bytes.subarray(this.at - length, this.at)).buffer;
  }

  /** The next array that `joinArrays` wrote. */
  takeArray(): ArrayBuffer {
    const length = this.view.getUint32(this.at, true);
    this.at += LENGTH_BYTES;
    return this.take(length);
  }
}

export function toJsonBytes(value: unknown): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(JSON.stringify(value));
}

export function fromJsonBytes<Value>(bytes: ArrayBuffer): Value {
  return JSON.parse(new TextDecoder().decode(bytes));
}

export function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  return pipe(bytes, new CompressionStream('gzip'));
}

export function gunzip(bytes: Uint8Array | ArrayBuffer): Promise<Uint8Array> {
  return pipe(bytes, new DecompressionStream('gzip'));
}

async function pipe(bytes: Uint8Array | ArrayBuffer, through: GenericTransformStream): Promise<Uint8Array> {
  const stream = new Blob([bytes as BlobPart]).stream().pipeThrough(through);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
