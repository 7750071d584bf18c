import { clamp } from '../../core/vec3.ts';

const DISPLAY_GAMMA = 2.2;

export function srgbToLinear(channel: number): number {
  return clamp(channel || 0, 0, 1) ** DISPLAY_GAMMA;
}

export function linearToSrgb(channel: number): number {
  return clamp(channel, 0, 1) ** (1 / DISPLAY_GAMMA);
}
