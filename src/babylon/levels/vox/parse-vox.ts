import { type Colour, LevelError } from '../level-file.ts';
import { decodeText } from '../text.ts';

export type Triple = [number, number, number];

export interface VoxModel {
  size: Triple;
  /** Four bytes a voxel: x, y, z, and its colour's number from 1. */
  voxels: Uint8Array;
}

/** A node of the scene graph: a transform, a group or a shape. */
export interface VoxNode {
  isHidden: boolean;
  layer?: number;
  children: number[];
  models: number[];
  /** `_t` is a translation and `_r` a rotation. */
  frame?: Map<string, string>;
}

export interface VoxFile {
  models: VoxModel[];
  nodes: Map<number, VoxNode>;
  hiddenLayers: Set<number>;
  /** In sRGB, for colours 1 to 255. */
  palette: Colour[];
}

const COLOURS = 255;
const HEADER_BYTES = 8;

export function parseVox(bytes: Uint8Array): VoxFile {
  if (!'VOX '.startsWith(decodeText(bytes.subarray(0, 4)))) throw new LevelError('the file is not a MagicaVoxel model');
  const whole = new Cursor(bytes);
  whole.take(HEADER_BYTES);
  const main = whole.chunk().children;
  const file: VoxFile = { models: [], nodes: new Map(), hiddenLayers: new Set(), palette: defaultPalette() };
  let size: Triple = [0, 0, 0];
  while (!main.isAtEnd) {
    const { id, content } = main.chunk();
    if (id === 'SIZE') size = [content.int(), content.int(), content.int()];
    else if (id === 'XYZI') file.models.push({ size, voxels: content.take(4 * content.int()) });
    else if (id === 'RGBA') file.palette = file.palette.map(() => toColour(content.take(4)));
    else if (id === 'nTRN' || id === 'nGRP' || id === 'nSHP') file.nodes.set(content.int(), parseNode(id, content));
    else if (id === 'LAYR') {
      const layer = content.int();
      if (isHidden(content.dictionary())) file.hiddenLayers.add(layer);
    }
  }
  return file;
}

function parseNode(id: string, content: Cursor): VoxNode {
  const node: VoxNode = { isHidden: isHidden(content.dictionary()), children: [], models: [] };
  if (id === 'nTRN') {
    const [child, _reserved, layer, frames] = [content.int(), content.int(), content.int(), content.int()];
    return { ...node, children: [child], layer, frame: frames > 0 ? content.dictionary() : undefined };
  }
  const count = content.int();
  // A shape's further models are the later frames of an animation.
  if (id === 'nSHP' && count > 0) node.models.push(content.int());
  if (id === 'nGRP') while (node.children.length < count) node.children.push(content.int());
  return node;
}

function isHidden(attributes: Map<string, string>): boolean {
  return attributes.get('_hidden') === '1';
}

function toColour([red, green, blue]: Iterable<number>): Colour {
  return [red / 255, green / 255, blue / 255];
}

/** For a file with no palette: a colour cube without black, then ramps of red, green, blue and grey. */
function defaultPalette(): Colour[] {
  const steps = [0xff, 0xcc, 0x99, 0x66, 0x33, 0];
  const ramp = [0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11];
  const cube = steps.flatMap((red) => steps.flatMap((green) => steps.map((blue) => [red, green, blue])));
  const ramps = [0b100, 0b010, 0b001, 0b111].flatMap((lit) =>
    ramp.map((level) => [0b100, 0b010, 0b001].map((channel) => (lit & channel ? level : 0))),
  );
  return [...cube.slice(0, -1), ...ramps].slice(0, COLOURS).map(toColour);
}

class Cursor {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  take(length: number): Uint8Array {
    if (length < 0 || this.at + length > this.bytes.length) throw new LevelError('the file is cut short or damaged');
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  int(): number {
    const [a, b, c, d] = this.take(4);
    return a | (b << 8) | (c << 16) | (d << 24);
  }

  chunk(): { id: string; content: Cursor; children: Cursor } {
    const [id, contentBytes, childBytes] = [decodeText(this.take(4)), this.int(), this.int()];
    return { id, content: new Cursor(this.take(contentBytes)), children: new Cursor(this.take(childBytes)) };
  }

  dictionary(): Map<string, string> {
    const entries = new Map<string, string>();
    const text = (): string => decodeText(this.take(this.int()));
    for (let left = this.int(); left > 0; left--) entries.set(text(), text());
    return entries;
  }
}
