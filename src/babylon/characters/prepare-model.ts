import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { checkBoolean, checkNode, checkPositive } from '../navigation/arguments.ts';
import { gatherClips } from './clips/gather-clips.ts';
import { animates, findAnimations, readAnimations } from './clips/own-animations.ts';
import type { CharacterOptions, Manner } from './options.ts';
import { ClipChooser } from './playback/choose-clip.ts';
import { type FoundHumanoid, findHumanoid, NoHumanoidError, readLimbs } from './rig/find-humanoid.ts';
import { type Measurement, measureModel } from './rig/measure-model.ts';
import { type ModelBone, restMatrices } from './rig/model-bones.ts';

const DEFAULTS = { turnRate: 18, rungSpacing: 0.3 };
const OPTIONS = ['animations', 'bones', 'scale', 'rungSpacing', 'turnRate', 'isJostled', 'flies'];
/** A figure is about this many times as tall as the way from its ankle to the base of its head. */
const HEIGHT_PER_SPAN = 1.25;
/** A model that is this many times too large or too small for its body is in other units. */
const WRONG_UNITS = 5;
/** A power of ten that brings it within this factor of its body's height is taken for the unit. */
const NEAR_ENOUGH = 1.7;

/** All that is worked out once for a model, and holds for every copy of it. */
export interface PreparedModel {
  readonly tree: readonly ModelBone[];
  readonly measurement: Measurement;
  readonly chooser: ClipChooser;
  readonly manner: Required<Manner>;
  /** What the model's scaling has been multiplied by. */
  readonly scale: number;
  /** Every group that moves its bones, used or not. */
  readonly groups: readonly AnimationGroup[];
}

interface Purpose {
  readonly bodyHeight: number;
  /** A model that is no humanoid will do, if it has an `idle` among its `animations`. */
  readonly allowsOtherShapes?: boolean;
  /** What an earlier character has scaled the model by. */
  readonly scaleBefore?: number;
}

/** Scales the model, unless it throws. */
export function prepareModel(model: TransformNode, options: CharacterOptions, purpose: Purpose): PreparedModel {
  const { bodyHeight, allowsOtherShapes = false, scaleBefore = 1 } = purpose;
  checkNode('model', model);
  const { manner, rungSpacing } = checkOptions(options);
  const tree = readLimbs(model, options.bones);
  const groups = model.getScene().animationGroups.filter((group) => animates(group, tree));
  const animations = readAnimations(checkObject('animations', options.animations ?? findAnimations(groups)), tree);
  const found = allowsOtherShapes ? findHumanoidIfAny(model, tree, options) : findHumanoid(model, tree, options.bones);
  const tracks = [...animations.own.values()].flatMap(({ group }) => group.targetedAnimations);

  const scale = options.scale ?? (found ? scaleToMetres(tree, found, bodyHeight * scaleBefore) : 1);
  const scaling = model.scaling.clone();
  model.scaling.scaleInPlace(scale / scaleBefore);
  try {
    const measurement = measureModel(model, tree, found, new Set(tracks.map(({ target }) => target)));
    const clips = gatherClips(tree, measurement, animations, rungSpacing);
    const idle = clips.get('idle');
    if (!idle) throw new Error(`The model "${model.name}" has no idle clip.`);
    return { tree, measurement, chooser: new ClipChooser(clips, idle), manner, scale, groups };
  } catch (error) {
    model.scaling.copyFrom(scaling);
    throw error;
  }
}

export function checkObject<Value>(name: string, value: Value): Value {
  if (typeof value === 'object' && value !== null) return value;
  throw new TypeError(`${name} must be an object, not ${value}.`);
}

function checkOptions(options: CharacterOptions): { manner: Required<Manner>; rungSpacing: number } {
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw new RangeError(`There is no option "${unknown}". There are ${OPTIONS.join(', ')}.`);
  const {
    turnRate = DEFAULTS.turnRate,
    rungSpacing = DEFAULTS.rungSpacing,
    isJostled = false,
    flies = false,
  } = options;
  if (options.scale !== undefined) checkPositive('scale', options.scale);
  const manner = {
    turnRate: checkPositive('turnRate', turnRate),
    isJostled: checkBoolean('isJostled', isJostled),
    flies: checkBoolean('flies', flies),
  };
  return { manner, rungSpacing: checkPositive('rungSpacing', rungSpacing) };
}

function findHumanoidIfAny(
  model: TransformNode,
  tree: readonly ModelBone[],
  { bones, animations }: CharacterOptions,
): FoundHumanoid | undefined {
  try {
    return findHumanoid(model, tree, bones);
  } catch (error) {
    if (error instanceof NoHumanoidError && bones === undefined && animations?.idle) return undefined;
    throw error;
  }
}

function scaleToMetres(tree: readonly ModelBone[], { bones }: FoundHumanoid, bodyHeight: number): number {
  const matrices = restMatrices(tree);
  const span = Vector3.Distance(matrices[bones.head].getTranslation(), matrices[bones.leftFoot].getTranslation());
  const exact = bodyHeight / (span * HEIGHT_PER_SPAN);
  const factorBetween = (a: number, b: number): number => Math.max(a / b, b / a);
  if (factorBetween(exact, 1) < WRONG_UNITS) return 1;
  const unit = 10 ** Math.round(Math.log10(exact));
  return factorBetween(exact, unit) < NEAR_ENOUGH ? unit : exact;
}
