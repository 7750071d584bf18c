import { isBelow, type Tree } from './tree.ts';

export const SIDES = ['left', 'right'] as const;
export const ARM = ['UpperArm', 'LowerArm', 'Hand'] as const;
export const LEG = ['UpperLeg', 'LowerLeg', 'Foot'] as const;

type Side = (typeof SIDES)[number];
type Part = (typeof ARM)[number] | (typeof LEG)[number] | 'Toes';

/** The bones that a humanoid is known by, named as in VRM. Its hips and back are whatever joins them. */
export type HumanoidBone = 'head' | `${Side}${Part}`;

/** The index of each bone that was found. */
export type FoundBones = Partial<Record<HumanoidBone, number>>;

/** Each chain runs from parent to child. */
export const CHAINS: ReadonlyArray<readonly HumanoidBone[]> = [
  ...SIDES.map((side) => [...LEG, 'Toes' as const].map((part): HumanoidBone => `${side}${part}`)),
  ...SIDES.map((side) => ARM.map((part): HumanoidBone => `${side}${part}`)),
  ['head'],
];

export const REQUIRED_BONES = CHAINS.flat().filter((bone) => !bone.endsWith('Toes'));

/** How a name ends once its side, digits and punctuation are gone. The first that fits counts. */
const ENDINGS: ReadonlyArray<readonly [Part, RegExp]> = [
  ['LowerArm', /(forearm|lowerarm|lowarm|armlower|elbow)$/],
  ['UpperArm', /(arm|armupper|shldr)$/],
  ['Hand', /(hand|wrist)$/],
  ['UpperLeg', /(upleg|upperleg|legupper|thigh)$/],
  ['LowerLeg', /(leg|leglower|calf|shin|knee)$/],
  ['Foot', /(foot|ankle)$/],
  ['Toes', /(toes?|toebase|ball)$/],
];

/** Finds bones by the names that Mixamo, VRM, Unreal, Rigify, 3ds Max and their like give them. `given` ones stand. */
export function findByName(tree: Tree, given: FoundBones): FoundBones {
  const meanings = tree.map(({ name }) => meaningOf(name));
  // Rigify keeps control bones of the same names beside those that deform the mesh.
  const isDeforming = (bone: number): number => Number(/\bDEF\b/.test(tree[bone].name));
  const candidates = [...tree.keys()].sort((a, b) => isDeforming(b) - isDeforming(a));

  /** The longest run of the chain in which each bone hangs from the last. That rules out IK targets of like name. */
  const follow = ([bone, ...rest]: readonly HumanoidBone[], above: number): FoundBones => {
    if (!bone) return {};
    const chosen = given[bone];
    const fits = (index: number): boolean => meanings[index] === bone && (above < 0 || isBelow(tree, index, above));
    const runs = (chosen === undefined ? candidates.filter(fits) : [chosen]).map(
      (index): FoundBones => ({ [bone]: index, ...follow(rest, index) }),
    );
    if (runs.length === 0) return follow(rest, above);
    return runs.reduce((best, run) => (Object.keys(run).length > Object.keys(best).length ? run : best));
  };
  return Object.assign({}, ...CHAINS.map((chain) => follow(chain, -1)));
}

/** The first bone of this name, wherever it hangs, unless it is marked as a control that moves no mesh. */
export function findAnywhere(tree: Tree, bone: HumanoidBone): number | undefined {
  const index = tree.findIndex(({ name }) => meaningOf(name) === bone && !wordsOf(name).includes('ik'));
  return index < 0 ? undefined : index;
}

/** A name's words in lower case, without its numbers or a namespace such as `mixamorig:`. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/.*[:|]/, '')
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
}

function meaningOf(name: string): HumanoidBone | undefined {
  const words = wordsOf(name).flatMap((word) => word.split(/(left|right)/).filter(Boolean));
  const sideAt = words.findLastIndex((word) => /^(l|r|left|right)$/.test(word));
  if (words.at(-1) === 'head') return 'head';
  if (sideAt < 0) return undefined;
  const rest = words.toSpliced(sideAt, 1).join('');
  const [part] = ENDINGS.find(([, ending]) => ending.test(rest)) ?? [];
  return part && `${words[sideAt].startsWith('l') ? 'left' : 'right'}${part}`;
}
