import type { Bounds, Vec3 } from '../../core/vec3.ts';
import type { VoxelMap } from '../navigation/voxel-map.ts';
import type { Tag } from './tag.ts';
import { quote } from './text.ts';

/** A level file's bytes, and the way to the files that it names. */
export interface LevelSource {
  /** The file's name, with its extension. */
  name: string;
  bytes: Uint8Array;
  /** Reads a file by its path from the level's folder. Undefined if there is none. */
  readSideFile(path: string): Promise<Uint8Array | undefined>;
}

export interface ImportOptions {
  /** Metres to one of the file's units. */
  scale?: number;
  /** The file's axis that points up: Z for .vox and Y for the others, unless given. */
  up?: 'y' | 'z';
}

/** Red, green and blue in linear light, from 0 to 1. */
export type Colour = readonly [number, number, number];

/** How a surface looks, in glTF's terms. */
export interface Paint {
  name: string;
  colour: Colour;
  opacity: number;
  /** What alpha does: nothing, cut holes, or let the scene behind show through. */
  alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  glow: Colour;
  /** An encoded image, such as a PNG. */
  image?: Uint8Array;
  glowImage?: Uint8Array;
  /** Whether the image is pixel art or a palette, to be drawn without smoothing. */
  isPixelated?: boolean;
}

/** Triangles of one paint. Seen from outside, their corners run anticlockwise. */
export interface LevelPart {
  name: string;
  positions: Float32Array;
  indices: Uint32Array;
  normals?: Float32Array;
  /** Two a vertex, from the image's top left. */
  uvs?: Float32Array;
  /** Four a vertex. */
  colours?: Float32Array;
  paint?: Paint;
  /** The tag of its node, or of that node's nearest tagged ancestor. */
  tag?: Tag;
}

/** The voxels of a level, and where they lie. */
export interface LevelBlocks {
  map: VoxelMap;
  /** The lowest corner of block (0, 0, 0). */
  origin: Vec3;
  /** The side of a block, in metres. */
  blockSize: number;
}

/** What a reader finds in a file. */
export interface LevelContents {
  parts: LevelPart[];
  tags: Tag[];
  /** All that can be dug through. */
  blocks?: LevelBlocks;
  /** Faults that only spoil the look, such as a missing texture. One line each. */
  warnings: string[];
}

/** A level in metres, right-handed with Y up: for glTF and OBJ, by default, the file's own coordinates. */
export interface LevelFile extends LevelContents {
  name: string;
  /** Around everything that a body can touch. */
  bounds: Bounds;
}

/** The import option that may be to blame for a fault, and its likely value if there is one. */
export interface Advice {
  option: keyof ImportOptions;
  value?: number | string;
}

/** A fault in a level file. Its message is one line for the file's author. */
export class LevelError extends Error {
  override readonly name = 'LevelError';
  /** The options that the message speaks of, so that a program can add where its own user sets them. */
  readonly advice: readonly Advice[];

  constructor(message: string, options: ErrorOptions & { advice?: readonly Advice[] } = {}) {
    super(message, options);
    this.advice = options.advice ?? [];
  }

  /** A fault in the node of this name. */
  static atNode(node: string, fault: string): LevelError {
    return new LevelError(`node ${quote(node)}: ${fault}`);
  }
}
