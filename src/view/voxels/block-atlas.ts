import { smoothstep } from 'hotfoot/math';
import type { Grain } from '../scenery/grains.ts';
import { hash, noise } from '../scenery/noise.ts';

/** The brightness, near 1, of a point on a block's face. */
type Pattern = (u: number, v: number) => number;

const TILES_ACROSS = 4;
/** The share of a tile that is left as a margin, so that filtering does not bring in the next one. */
const MARGIN = 0.03;

const ripple = (u: number, v: number, across: number, up: number): number => noise(u * across, v * up) - 0.5;

/** How far a coordinate is from the nearest whole number. */
const toJoint = (at: number): number => Math.abs(at - Math.round(at));

/** Darkens towards the block's edges, so that blocks can be counted. */
function outline(u: number, v: number, depth: number): number {
  return 1 - depth * (1 - smoothstep(0, 0.06, Math.min(toJoint(u), toJoint(v))));
}

function plain(u: number, v: number): number {
  return outline(u, v, 0.06);
}

function sand(u: number, v: number): number {
  const crest = Math.abs(Math.sin((3 * v + 0.2 * Math.sin(2 * Math.PI * u)) * Math.PI));
  return (1.02 - 0.06 * (1 - crest) ** 2 + 0.07 * ripple(u, v, 32, 32)) * outline(u, v, 0.07);
}

function earth(u: number, v: number): number {
  const pebbles = smoothstep(0.26, 0.34, ripple(u + 3, v, 11, 13));
  return (0.97 + 0.18 * ripple(u, v, 2, 7) + 0.12 * ripple(u, v, 28, 28) + 0.2 * pebbles) * outline(u, v, 0.14);
}

function wood(u: number, v: number): number {
  const planks = 4;
  const plank = Math.floor(u * planks);
  const gap = 1 - smoothstep(0.02, 0.1, toJoint(u * planks));
  const nail = Math.hypot(toJoint(u * planks + 0.5) / planks, toJoint(2 * v + 0.5) / 2) < 0.025;
  return nail ? 0.45 : (0.9 + 0.2 * hash(plank, 5) + 0.22 * ripple(u + plank, v, 40, 3)) * (1 - 0.5 * gap);
}

function stone(u: number, v: number): number {
  const row = Math.floor(v * 2);
  const along = u + row / 2;
  const joint = 1 - smoothstep(0.01, 0.045, Math.min(toJoint(along), toJoint(v * 2) / 2));
  return (0.95 + 0.1 * hash(row, 9) + 0.12 * ripple(u, v, 7, 7) + 0.08 * ripple(u, v, 30, 30)) * (1 - 0.38 * joint);
}

function bedrock(u: number, v: number): number {
  return (0.9 + 0.5 * Math.abs(ripple(u, v, 5, 5)) + 0.15 * ripple(u, v, 20, 20)) * outline(u, v, 0.2);
}

/** By the name of a material. Any other is plain. */
const PATTERNS: Readonly<Record<string, Pattern>> = { plain, sand, earth, wood, stone, bedrock };
const NAMES = Object.keys(PATTERNS);

/** Every material's pattern in one texture, so that a chunk is one draw call. */
export const BLOCK_ATLAS: Grain = {
  tileMetres: TILES_ACROSS,
  brightness(u: number, v: number): number {
    const name = NAMES[Math.floor(v * TILES_ACROSS) * TILES_ACROSS + Math.floor(u * TILES_ACROSS)];
    const onFace = (at: number): number => (((at * TILES_ACROSS) % 1) - MARGIN) / (1 - 2 * MARGIN);
    return (PATTERNS[name] ?? plain)(Math.max(0, onFace(u)), Math.max(0, onFace(v)));
  },
};

/** Where a point of a face lies in the atlas. */
export function atlasPoint(material: string, u: number, v: number): [number, number] {
  const tile = Math.max(0, NAMES.indexOf(material));
  const within = (at: number): number => MARGIN + at * (1 - 2 * MARGIN);
  return [
    ((tile % TILES_ACROSS) + within(u)) / TILES_ACROSS,
    (Math.floor(tile / TILES_ACROSS) + within(v)) / TILES_ACROSS,
  ];
}
