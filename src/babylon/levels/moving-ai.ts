// Readers for the Moving AI Lab's benchmark maps. Whatever a map blocks becomes an unbreakable block.
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { UNBREAKABLE } from '../../core/world/blocks/material.ts';
import { VoxelVolume } from '../../core/world/blocks/volume.ts';
import { VoxelMap } from '../navigation/voxel-map.ts';
import { LevelError, type LevelSource } from './level-file.ts';
import { decodeText } from './text.ts';

const WALL = 1;
/** Ground, in two spellings, and swamp. */
const OPEN_TERRAIN = '.GS';
/** Out of bounds, in two spellings, trees, and water, which cannot be entered from the ground. */
const BLOCKED_TERRAIN = '@OTW';
const LONGEST_QUOTE = 40;

export class MapError extends Error {
  override readonly name = 'MapError';

  /** `index` counts lines from 0. */
  constructor(index: number, problem: string) {
    super(`line ${index + 1}: ${problem}`);
  }
}

/** Reads a `.3dmap`, or else a `.map`, whose cells are the blocks (column, 0, row). */
export function readMovingAiMap({ name, bytes }: Pick<LevelSource, 'name' | 'bytes'>): VoxelMap {
  const read = /\.3dmap$/i.test(name) ? readVoxelMap : readGridMap;
  try {
    return new VoxelMap(read(decodeText(bytes)));
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
    throw new LevelError(`${name}: ${error.message.replace(/\.?$/, '.')}`, { cause: error });
  }
}

/** Reads a `.map` as a volume one block high: a column is X and a row is Z. */
export function readGridMap(text: string): VoxelVolume {
  const lines = linesOf(text);
  const { width, height, end } = readGridHeader(lines);
  const volume = emptyMap(vec3(width, 1, height), end);
  let z = 0;
  for (let index = end + 1; index < lines.length; index++) {
    const row = lines[index];
    if (row === '') continue;
    if (z === height) throw new MapError(index, `the header gives a height of ${height}, but there are more rows`);
    if (row.length !== width) throw new MapError(index, `the row has ${row.length} cells, but the width is ${width}`);
    for (let x = 0; x < width; x++) {
      if (BLOCKED_TERRAIN.includes(row[x])) volume.set(x, 0, z, WALL);
      else if (!OPEN_TERRAIN.includes(row[x])) {
        throw new MapError(index, `${quote(row[x])} in column ${x + 1} is none of ${OPEN_TERRAIN}${BLOCKED_TERRAIN}`);
      }
    }
    z++;
  }
  if (z < height) throw new MapError(lines.length, `the map ends after ${z} of its ${height} rows`);
  volume.compact();
  return volume;
}

/** Reads a `.3dmap`: its size, and then the solid blocks. */
export function readVoxelMap(text: string): VoxelVolume {
  const lines = linesOf(text);
  const first = lines.findIndex(Boolean);
  if (first < 0) throw new MapError(0, 'the file is empty');
  const header = lines[first];
  const size = /^voxel\s/i.test(header) ? blockIn(header.slice('voxel'.length).trim()) : undefined;
  if (!size) throw new MapError(first, `expected "voxel X Y Z", but found ${quote(header)}`);
  const volume = emptyMap(size, first);
  for (let index = first + 1; index < lines.length; index++) {
    if (lines[index] === '') continue;
    const block = blockIn(lines[index]);
    if (!block) throw new MapError(index, `expected three whole numbers, but found ${quote(lines[index])}`);
    if (!volume.contains(block.x, block.y, block.z)) {
      throw new MapError(index, `${quote(lines[index])} lies outside the map of ${size.x} × ${size.y} × ${size.z}`);
    }
    volume.set(block.x, block.y, block.z, WALL);
  }
  volume.compact();
  return volume;
}

/** `end` is the index of the line that says "map". */
function readGridHeader(lines: readonly string[]): { width: number; height: number; end: number } {
  const sides = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    if (line === '' || /^type\s+octile$/i.test(line)) continue;
    if (line.toLowerCase() === 'map') {
      const [width, height] = [sides.get('width'), sides.get('height')];
      if (width && height) return { width, height, end: index };
      throw new MapError(index, `the header ends without a ${width ? 'height' : 'width'}`);
    }
    const side = /^(width|height)\s+0*([1-9]\d*)$/i.exec(line);
    if (!side) {
      throw new MapError(index, `expected "type octile", "height N", "width N" or "map", but found ${quote(line)}`);
    }
    const name = side[1].toLowerCase();
    if (sides.has(name)) throw new MapError(index, `the header gives the ${name} twice`);
    sides.set(name, Number(side[2]));
  }
  throw new MapError(lines.length, lines.length > 0 ? 'the header ends without the line "map"' : 'the file is empty');
}

/** Trimming also takes off a byte-order mark. */
function linesOf(text: string): string[] {
  const lines = text.split(/\r*\n|\r/).map((line) => line.trim());
  return lines.slice(0, lines.findLastIndex(Boolean) + 1);
}

function blockIn(text: string): Vec3 | undefined {
  const match = /^(-?\d+)\s+(-?\d+)\s+(-?\d+)$/.exec(text);
  return match ? vec3(Number(match[1]), Number(match[2]), Number(match[3])) : undefined;
}

function emptyMap(size: Vec3, index: number): VoxelVolume {
  try {
    return new VoxelVolume({ size, materials: [UNBREAKABLE] });
  } catch (error) {
    throw error instanceof RangeError ? new MapError(index, error.message) : error;
  }
}

/** Escapes control characters, which a binary file would otherwise send to the terminal. */
function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
