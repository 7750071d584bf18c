import type { ParticleStyle } from './particle-pool.ts';

/** Rolls outwards from a landing. */
export const DUST_RING: ParticleStyle = {
  seconds: 0.6,
  startSize: 0.25,
  endSize: 0.85,
  opacity: 0.5,
  scatter: 0.25,
  outwardSpeed: 3.6,
  upwardSpeed: 0.9,
  gravity: -0.4,
  drag: 5,
  spin: 1,
};

/** Hangs where a slide has passed. */
export const DUST_TRAIL: ParticleStyle = { ...DUST_RING, seconds: 0.7, opacity: 0.4, outwardSpeed: 1.2 };

export const FALLING_SAND: ParticleStyle = {
  seconds: 0.7,
  startSize: 0.11,
  endSize: 0.06,
  opacity: 1,
  scatter: 0.45,
  outwardSpeed: 0.3,
  upwardSpeed: 0,
  gravity: 9,
  drag: 0.5,
  spin: 5,
};

/** The haze that comes away with falling sand. */
export const SAND_VEIL: ParticleStyle = {
  ...FALLING_SAND,
  seconds: 1,
  startSize: 0.25,
  endSize: 0.9,
  opacity: 0.4,
  gravity: 3,
  spin: 0.6,
};

export const DEBRIS: ParticleStyle = {
  seconds: 0.7,
  startSize: 0.2,
  endSize: 0.08,
  opacity: 1,
  scatter: 0.25,
  outwardSpeed: 3.2,
  upwardSpeed: 5.5,
  gravity: 14,
  drag: 0.6,
  spin: 9,
};
