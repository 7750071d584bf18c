import type { Scene } from '@babylonjs/core/scene.js';
import type { Vec3 } from 'hotfoot/math';
import { type Colour, ParticlePool, type ParticleStyle } from './particle-pool.ts';
import { chip, puff } from './sprites.ts';
import { DEBRIS, DUST_RING, DUST_TRAIL, FALLING_SAND, SAND_VEIL } from './styles.ts';

/** `low` suits weak machines, and `off` reduced motion. */
export type EffectsLevel = 'full' | 'low' | 'off';

const DENSITIES: Record<EffectsLevel, number> = { full: 1, low: 0.35, off: 0 };
const DUST: Colour = { r: 0.93, g: 0.8, b: 0.62 };
const SAND: Colour = { r: 0.76, g: 0.58, b: 0.36 };
const PUFFS_PER_RING = 10;
const CHIPS_PER_BURST = 16;
const VEILS_PER_GRAIN = 0.2;

let density = DENSITIES.full;

/** Applies to all particles on the page, from the next that is emitted. */
export function setEffectsLevel(level: EffectsLevel): void {
  density = DENSITIES[level];
}

/** Dust, sand and debris, in at most two draw calls. */
export class Effects {
  private readonly puffs: ParticlePool;
  private readonly chips: ParticlePool;

  constructor(scene: Scene) {
    this.puffs = new ParticlePool(scene, puff);
    this.chips = new ParticlePool(scene, chip);
  }

  /** Throws chips about: a block breaks, a relic is taken. */
  burst(position: Vec3, colour: Colour, count: number = CHIPS_PER_BURST): void {
    emit(this.chips, DEBRIS, position, colour, count, 1);
  }

  /** A ring of dust on the ground. A `strength` of 1 is a runner's landing. */
  dust(position: Vec3, strength: number = 1): void {
    emit(this.puffs, DUST_RING, position, DUST, PUFFS_PER_RING * strength, strength);
  }

  /** Dust left behind. Call it in every frame; `count` may be a fraction. */
  trail(position: Vec3, count: number, scale: number = 1): void {
    emit(this.puffs, DUST_TRAIL, position, DUST, count, scale);
  }

  /** Sand that runs off something. Call it in every frame; `count` may be a fraction. */
  shed(position: Vec3, count: number): void {
    emit(this.chips, FALLING_SAND, position, SAND, count, 1);
    emit(this.puffs, SAND_VEIL, position, SAND, count * VEILS_PER_GRAIN, 1);
  }

  /** `seconds` is game time, so particles slow down and pause with the game. */
  update(seconds: number): void {
    this.puffs.update(seconds);
    this.chips.update(seconds);
  }

  dispose(): void {
    this.puffs.dispose();
    this.chips.dispose();
  }
}

function emit(pool: ParticlePool, style: ParticleStyle, at: Vec3, colour: Colour, count: number, scale: number): void {
  // Rounding at random keeps a rate right at any frame rate.
  const whole = Math.floor(count * density + Math.random());
  for (let emitted = 0; emitted < whole; emitted++) pool.emit(style, at, colour, scale);
}
