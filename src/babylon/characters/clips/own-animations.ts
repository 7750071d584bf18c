import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import { checkNumber, checkPoint, checkPositive } from '../../navigation/arguments.ts';
import { wordsOf } from '../rig/bone-names.ts';
import type { ModelBone } from '../rig/model-bones.ts';
import type { Drive, Playback } from './clip.ts';

/** An animation group of yours, and whatever about its playing differs from what is usual for its name. */
export interface OwnAnimation extends Partial<Playback> {
  readonly group: AnimationGroup;
}

/** For each state or action: an animation of yours, or the name of another clip to borrow. */
export type CharacterAnimations = Readonly<Record<string, AnimationGroup | OwnAnimation | string | null | undefined>>;

export interface ChosenAnimations {
  readonly own: ReadonlyMap<string, OwnAnimation>;
  readonly borrowed: ReadonlyMap<string, string>;
}

/** What animators call the clip for each state. */
const USUAL_NAMES: Record<string, RegExp> = {
  idle: /^idle$/,
  walk: /^walk(ing)?$/,
  jog: /^jog(ging)?$/,
  run: /^(run(ning)?|sprint)$/,
  jump: /^jump(ing)?$/,
  fall: /^fall(ing)?$/,
  climb: /^climb(ing)?$/,
  slide: /^slid(e|ing)$/,
  ladder: /^(climb(ing)?)?ladder$/,
  vault: /^vault(ing)?$/,
  'wall-run': /^wallrun$/,
};
const FILLER_WORD = /^([a-d]|loop|cycle|anim|action|fwd|forward|clone|of)$/;

export function animates(group: AnimationGroup, tree: readonly ModelBone[]): boolean {
  return group.targetedAnimations.some(({ target }) => tree.some((bone) => bone.target === target));
}

/** The groups whose names say what they are for, such as `Idle` or `Running_A`. */
export function findAnimations(groups: readonly AnimationGroup[]): CharacterAnimations {
  const stemOf = ({ name }: AnimationGroup): string =>
    wordsOf(name)
      .filter((word) => !FILLER_WORD.test(word))
      .join('');
  const entries = Object.entries(USUAL_NAMES).map(([state, usual]) => [
    state,
    groups.find((group) => usual.test(stemOf(group))),
  ]);
  return Object.fromEntries(entries);
}

export function readAnimations(animations: CharacterAnimations, tree: readonly ModelBone[]): ChosenAnimations {
  const own = new Map<string, OwnAnimation>();
  const borrowed = new Map<string, string>();
  for (const [name, given] of Object.entries(animations)) {
    if (given === null || given === undefined) continue;
    if (typeof given === 'string') {
      borrowed.set(name, given);
      continue;
    }
    const animation = typeof given === 'object' && 'group' in given ? given : { group: given };
    const argument = `animations.${name}`;
    if (!Array.isArray(animation.group?.targetedAnimations)) {
      throw new TypeError(`${argument} must be an AnimationGroup, { group }, or the name of a clip.`);
    }
    if (!animates(animation.group, tree)) throw new RangeError(`${argument} moves no bone of this model.`);
    checkPlayback(argument, animation);
    own.set(name, animation);
  }
  return { own, borrowed };
}

function checkPlayback(argument: string, playback: Partial<Playback>): void {
  const { drive, fade = 0, fromSpeed = 0, wallLean = 0, hold, aim } = playback;
  if (drive !== undefined) checkDrive(`${argument}.drive`, drive);
  checkNumber(`${argument}.fade`, fade, 0);
  checkNumber(`${argument}.fromSpeed`, fromSpeed, 0);
  checkNumber(`${argument}.wallLean`, wallLean, 0, 1);
  if (aim) checkPoint(`${argument}.aim`, aim);
  if (!hold) return;
  checkNumber(`${argument}.hold.to`, hold.to, checkNumber(`${argument}.hold.from`, hold.from, 0, 1), 1);
  if (!['both', 'left', 'right'].includes(hold.hands)) {
    throw new RangeError(`${argument}.hold.hands must be both, left or right, not ${hold.hands}.`);
  }
}

function checkDrive(argument: string, drive: Drive): void {
  switch (drive?.by) {
    case 'time':
    case 'progress':
      break;
    case 'stride':
      checkPositive(`${argument}.metres`, drive.metres ?? 1);
      break;
    case 'height':
      checkPositive(`${argument}.metres`, drive.metres);
      break;
    case 'arc':
      checkPositive(`The gap from ${argument}.from to ${argument}.to`, Math.abs(drive.to - drive.from));
      break;
    default:
      throw new RangeError(`${argument}.by must be time, progress, stride, height or arc.`);
  }
}
