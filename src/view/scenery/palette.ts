import { Color3 } from '@babylonjs/core/Maths/math.color.js';

const hex = Color3.FromHexString;

export const PALETTE = {
  midSky: hex('#8fb0cf'),
  sunGlow: hex('#ffd7a0'),
  sunDisc: hex('#fff7dc'),
  lamplight: hex('#ffc070'),

  sand: hex('#ecc084'),
  quicksand: hex('#a37445'),
  paving: hex('#e6c79e'),
  rubble: hex('#bd9674'),
  stone: hex('#dfb585'),
  roof: hex('#d9b184'),
  limewash: hex('#f7ead3'),
  rock: hex('#c98560'),
  clay: hex('#c4683f'),
  wood: hex('#b5844f'),
  darkWood: hex('#6e4a34'),
  recess: hex('#44323c'),
  leaf: hex('#7c9a3c'),
  darkLeaf: hex('#3f6b35'),
  gold: hex('#f5b83d'),
  flame: hex('#ff8a2a'),

  /** Kept for edges that can be climbed. */
  climb: hex('#4bbdb4'),
  /** Kept, in stripes with limewash, for gaps to slide through. */
  slide: hex('#d9453a'),
  /** Kept, on indigo, for the fast lines: walls to vault or to run along, and jump pads. */
  speed: hex('#ffd84a'),
  indigo: hex('#3a4488'),
  exit: hex('#7fe9ff'),
} as const;

export const PLASTERS: readonly Color3[] = ['#efcf9f', '#e8b27c', '#f5e3c4', '#dc9a6c', '#ecc28c', '#e3a988'].map(hex);

export const DYES: readonly Color3[] = ['#4a5c9c', '#eea62f', '#f4e6c8', '#8f5068'].map(hex);

export function mix(from: Color3, to: Color3, share: number): Color3 {
  return Color3.Lerp(from, to, Math.min(1, Math.max(0, share)));
}
