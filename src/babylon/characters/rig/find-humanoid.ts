import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import {
  CHAINS,
  type FoundBones,
  findAnywhere,
  findByName,
  type HumanoidBone,
  REQUIRED_BONES,
  SIDES,
} from './bone-names.ts';
import { findByShape } from './find-by-shape.ts';
import { isNode, type ModelBone, readBones, rehangFeet, restMatrices } from './model-bones.ts';
import { commonAncestor, isBelow, type Tree } from './tree.ts';

/** Bones of VRM's list that a map may name, although they are found from the others. */
const DERIVED_BONES = ['hips', 'spine', 'chest', 'upperChest', 'neck', 'leftShoulder', 'rightShoulder'] as const;

/** The names that the bones have in your model. Any that are left out are looked for as usual. */
export type BoneMap = Partial<Record<HumanoidBone | (typeof DERIVED_BONES)[number], string>>;

/** The index of each bone. Only toes may be missing. */
export type HumanoidBones = FoundBones & Record<Exclude<HumanoidBone, `${string}Toes`>, number>;

export interface FoundHumanoid {
  readonly bones: HumanoidBones;
  /** False if the sides were guessed from the shape, and may be swapped. */
  readonly knowsSides: boolean;
}

export class NoHumanoidError extends Error {}

/** Looks in the map, then at the names, then at the shape. */
export function findHumanoid(model: TransformNode, tree: readonly ModelBone[], map: BoneMap = {}): FoundHumanoid {
  const points = restMatrices(tree).map((matrix) => matrix.getTranslation());
  const named = findByName(tree, readMap(model, tree, map));
  const shaped = missingFrom(named).length > 0 ? findByShape(tree, points) : undefined;
  const agreeing = shaped && [shaped, swapSides(shaped)].find((guess) => agrees(guess, named));
  const bones = { ...agreeing, ...named };

  const refuse = (reason: string): never => {
    throw new NoHumanoidError(`The model "${model.name}" is no humanoid: ${reason}.`);
  };
  const missing = missingFrom(bones);
  if (missing.length > 0) {
    const names = Object.keys(named).length > 0 ? missing : ['hips', ...missing];
    refuse(`no bone was found for ${names.join(', ')}. If it has them, give their names in the "bones" option`);
  }
  for (const chain of CHAINS) {
    const present = chain.filter((bone) => bones[bone] !== undefined);
    for (const [at, bone] of present.slice(1).entries()) {
      const [index = -1, above = -1] = [bones[bone], bones[present[at]]];
      if (!isBelow(tree, index, above)) refuse(`its ${bone} does not hang from its ${present[at]}`);
      const hasLength = bone.endsWith('Toes') || Vector3.Distance(points[index], points[above]) > 0;
      if (!hasLength) refuse(`its ${present[at]} has no length`);
    }
  }
  const indices = REQUIRED_BONES.map((bone) => bones[bone] ?? -1);
  const twice = REQUIRED_BONES.find((_, at) => indices.indexOf(indices[at]) < at);
  if (twice) refuse(`the bone for its ${twice} is another of its bones as well`);
  if (!tree[commonAncestor(tree, indices)]?.isBone) refuse('no bone was found for hips, to join its legs and back');
  return { bones: bones as HumanoidBones, knowsSides: Object.keys(named).some((bone) => bone !== 'head') };
}

/** The model's bones, with any foot that hangs from the root listed under its leg. */
export function readLimbs(model: TransformNode, map: BoneMap = {}): ModelBone[] {
  const tree = readBones(model);
  const given = readMap(model, tree, map);
  const named = findByName(tree, given);
  const legs = new Map<number, number>();
  for (const side of SIDES) {
    const leg = named[`${side}LowerLeg`];
    const foot = given[`${side}Foot`] ?? named[`${side}Foot`] ?? findAnywhere(tree, `${side}Foot`);
    if (leg === undefined || foot === undefined || !isNode(tree[foot].target)) continue;
    if (isBelow(tree, leg, tree[foot].parent) && !isBelow(tree, foot, leg) && !isBelow(tree, leg, foot))
      legs.set(foot, leg);
  }
  return legs.size > 0 ? rehangFeet(tree, legs) : tree;
}

export function swapSides<Bones extends FoundBones>(bones: Bones): Bones {
  const other = (name: string): string => name.replace(/^left|^right/, (side) => (side === 'left' ? 'right' : 'left'));
  return Object.fromEntries(Object.entries(bones).map(([name, index]) => [other(name), index])) as Bones;
}

function missingFrom(found: FoundBones): HumanoidBone[] {
  return REQUIRED_BONES.filter((bone) => found[bone] === undefined);
}

/** A shape that contradicts the names has mistaken a limb with a bone missing for a whole one. */
function agrees(guess: FoundBones, named: FoundBones): boolean {
  const stems = REQUIRED_BONES.filter((bone) => /Upper|Lower/.test(bone));
  return stems.every((bone) => named[bone] === undefined || named[bone] === guess[bone]);
}

function readMap(model: TransformNode, tree: Tree, map: BoneMap): FoundBones {
  if (typeof map !== 'object' || map === null) throw new TypeError(`bones must be an object of names, not ${map}.`);
  const known: readonly string[] = CHAINS.flat();
  const given: FoundBones = {};
  for (const [bone, name] of Object.entries(map)) {
    if (![...known, ...DERIVED_BONES].includes(bone)) {
      throw new RangeError(`bones has no "${bone}". It has ${known.join(', ')}.`);
    }
    if (name === undefined) continue;
    const index = tree.findIndex((candidate) => candidate.name === name);
    if (index < 0) throw new RangeError(`bones.${bone} is "${name}", but the model "${model.name}" has no such bone.`);
    if (known.includes(bone)) given[bone as HumanoidBone] = index;
  }
  return given;
}
