// `hotfoot/characters`: Hotfoot's clips on any humanoid, one at a time or by the thousand.
export { Character } from './character.ts';
export type { Drive, Playback } from './clips/clip.ts';
export type { CharacterAnimations, OwnAnimation } from './clips/own-animations.ts';
export {
  CharacterCrowd,
  type CharacterCrowdOptions,
  type CrowdMember,
  type DrawnMember,
} from './crowd/character-crowd.ts';
export type { Action, CharacterOptions } from './options.ts';
export type { HumanoidBone } from './rig/bone-names.ts';
export type { BoneMap } from './rig/find-humanoid.ts';
