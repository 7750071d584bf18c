import type { CharacterAnimations } from './clips/own-animations.ts';
import type { BoneMap } from './rig/find-humanoid.ts';

/** How a figure carries itself. */
export interface Manner {
  /** How quickly it comes round to its body's heading, per second. 18 by default. */
  turnRate?: number;
  /** It is pushed about in crowds, so the slower it goes, the less it heeds its body's heading. */
  isJostled?: boolean;
  /** It points its nose along its velocity. */
  flies?: boolean;
}

export interface CharacterOptions extends Manner {
  /** Your own clips, which win over Hotfoot's. Without this, the model's are found by name; `{}` uses none. */
  animations?: CharacterAnimations;
  /** For bones that neither their names nor the skeleton's shape give away. */
  bones?: BoneMap;
  /** Scales the model by this much. By default it keeps its size, unless that is plainly not in metres. */
  scale?: number;
  /** On a ladder whose meshes show no rungs, they are at whole multiples of this height. 0.3 m by default. */
  rungSpacing?: number;
}

/** A one-off clip played over whatever the body is doing. */
export interface Action {
  /** The clip's name, such as `grab` or `flinch`. */
  readonly name: string;
  /** From 0 to 1. */
  readonly progress: number;
}
