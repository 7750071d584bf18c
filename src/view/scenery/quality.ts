export const QUALITIES = ['low', 'medium', 'high'] as const;

export type Quality = (typeof QUALITIES)[number];

export interface QualitySettings {
  readonly shadowMapSize: number;
  readonly softShadows: boolean;
  /** Without these the shadow map holds only what stands still, and is drawn once instead of every frame. */
  readonly movingShadows: boolean;
  /** Keeps the ground's grain sharp at a glancing angle. */
  readonly anisotropy: number;
}

export const QUALITY_SETTINGS: Readonly<Record<Quality, QualitySettings>> = {
  low: { shadowMapSize: 2048, softShadows: false, movingShadows: false, anisotropy: 1 },
  medium: { shadowMapSize: 2048, softShadows: true, movingShadows: true, anisotropy: 4 },
  high: { shadowMapSize: 4096, softShadows: true, movingShadows: true, anisotropy: 8 },
};
