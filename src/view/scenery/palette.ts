import { Color3 } from '@babylonjs/core/Maths/math.color.js';

const hex = Color3.FromHexString;

export const PALETTE = {
  zenith: hex('#3f6fae'),
  midSky: hex('#8fb0cf'),
  haze: hex('#f3c9a0'),
  sunGlow: hex('#ffdf9e'),
  sunDisc: hex('#fffdf0'),
  cloud: hex('#ffe2cc'),
  sunlight: hex('#ffcf8a'),
  skylight: hex('#c3bde6'),
  bounce: hex('#e0a383'),

  sand: hex('#ecc084'),
  quicksand: hex('#a37445'),
  paving: hex('#dcc09c'),
  rubble: hex('#bd9674'),
  stone: hex('#dfb585'),
  roof: hex('#e6c8a2'),
  limewash: hex('#f7ead3'),
  rock: hex('#c98560'),
  clay: hex('#c4683f'),
  wood: hex('#a8743f'),
  darkWood: hex('#5f3d28'),
  recess: hex('#35242c'),
  leaf: hex('#7c9a3c'),
  darkLeaf: hex('#3f6b35'),
  gold: hex('#f5b83d'),
  flame: hex('#ff8a2a'),

  /** Kept for edges that can be climbed. */
  climb: hex('#1fc2b8'),
  /** Kept, in stripes with limewash, for gaps to slide through. */
  slide: hex('#dc2f2a'),
  exit: hex('#7fe9ff'),
} as const;

export const PLASTERS: readonly Color3[] = ['#efcf9f', '#e8b27c', '#f5e3c4', '#dc9a6c', '#ecc28c', '#e3a988'].map(hex);

export const DYES: readonly Color3[] = ['#3a4c94', '#eea62f', '#f4e6c8', '#7b3f6b'].map(hex);

export function mix(from: Color3, to: Color3, share: number): Color3 {
  return Color3.Lerp(from, to, Math.min(1, Math.max(0, share)));
}
