import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { PALETTE } from './palette.ts';

/** The sky and the light at one time of day. By night the moon takes the sun's place. */
export interface Hour {
  readonly zenith: Color3;
  readonly midSky: Color3;
  readonly haze: Color3;
  readonly hazeDensity: number;
  readonly sunGlow: Color3;
  readonly sunDisc: Color3;
  readonly cloud: Color3;
  readonly sunlight: Color3;
  readonly sunIntensity: number;
  readonly skylight: Color3;
  readonly bounce: Color3;
  readonly skylightIntensity: number;
  /** Stars show, windows are lit, and lamps light what is near them. */
  readonly isDark: boolean;
}

const hex = Color3.FromHexString;

export const EVENING: Hour = {
  zenith: hex('#3f6fae'),
  midSky: PALETTE.midSky,
  haze: hex('#f3c9a0'),
  hazeDensity: 0.0025,
  sunGlow: PALETTE.sunGlow,
  sunDisc: PALETTE.sunDisc,
  cloud: hex('#ffe2cc'),
  sunlight: hex('#ffcb62'),
  sunIntensity: 0.72,
  skylight: hex('#c4c4fa'),
  bounce: hex('#e6bcb0').scale(0.7),
  skylightIntensity: 0.9,
  isDark: false,
};

export const NIGHT: Hour = {
  zenith: hex('#141a3a'),
  midSky: hex('#222c5c'),
  haze: hex('#3a3f74'),
  hazeDensity: 0.006,
  sunGlow: hex('#46568f'),
  sunDisc: hex('#f0f4ff'),
  cloud: hex('#56609a'),
  sunlight: hex('#8fb4ff'),
  sunIntensity: 0.2,
  skylight: hex('#7088f0'),
  bounce: hex('#5a62b4'),
  skylightIntensity: 0.58,
  isDark: true,
};
