import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { ARM, type FoundBones, LEG, SIDES } from './bone-names.ts';
import { childrenOf, commonAncestor, isBelow, pathTo, type Tree } from './tree.ts';

/** Bones from parent to child, down to a tip. */
type Chain = readonly number[];

/** Two chains of one length that hang from one bone. */
interface Pair {
  readonly parent: number;
  readonly chains: readonly [Chain, Chain];
  readonly length: number;
}

interface Shape {
  readonly tree: Tree;
  readonly points: readonly Vector3[];
}

const LIMB_BONES = 3;
/** The chains of a pair may differ in length by this share, as when one hand has a socket for a weapon. */
const MISMATCH = 0.25;
/** The cosine within which a bone counts as pointing down. */
const DOWNWARDS = 0.75;
/** A shoulder is at least this share of the way from the spine to the fingertips. A collarbone starts nearer. */
const SHOULDER_OUT = 0.125;
/** A forearm is usually this share of its upper arm. */
const FOREARM_SHARE = 0.9;
/** How much a longer arm is preferred to a better balanced one, so that twist bones are not taken for joints. */
const LENGTH_BIAS = 0.4;
/** Toes are at most this share of a leg away from their ankle. */
const LONGEST_FOOT = 0.6;

/**
 * Finds an upright body: two legs that point away from a chest with two arms and a head. `points` are the bones at
 * rest. Shape cannot tell left from right, so the two sides may be swapped.
 */
export function findByShape(tree: Tree, points: readonly Vector3[]): FoundBones | undefined {
  const shape = { tree, points };
  const pairs = findPairs(shape).sort((a, b) => b.length - a.length);
  for (const legs of pairs) {
    for (const arms of pairs) {
      const found = arms === legs ? undefined : readBody(shape, legs, arms);
      if (found) return found;
    }
  }
  return undefined;
}

function findPairs(shape: Shape): Pair[] {
  return [...shape.tree.keys()].flatMap((parent) => {
    const chains = childrenOf(shape.tree, parent)
      .map((child) => longestChain(shape, child))
      .filter((chain) => chain.length >= LIMB_BONES);
    return chains.flatMap((first, index) =>
      chains.slice(index + 1).flatMap((second): Pair[] => {
        const [a, b] = [first, second].map((chain) => lengthOf(shape, [parent, ...chain]));
        const mismatch = Math.abs(a - b);
        return mismatch < MISMATCH * a ? [{ parent, chains: [first, second], length: Math.min(a, b) - mismatch }] : [];
      }),
    );
  });
}

function longestChain(shape: Shape, start: number): Chain {
  const chains = childrenOf(shape.tree, start).map((child) => [start, ...longestChain(shape, child)]);
  return chains.reduce((best, chain) => (lengthOf(shape, chain) > lengthOf(shape, best) ? chain : best), [start]);
}

function lengthOf({ points }: Shape, chain: Chain): number {
  return chain.slice(1).reduce((sum, bone, index) => sum + Vector3.Distance(points[chain[index]], points[bone]), 0);
}

function readBody(shape: Shape, legs: Pair, arms: Pair): FoundBones | undefined {
  const { tree, points } = shape;
  const starts = [...legs.chains, ...arms.chains].map(([start]) => start);
  const isNested = starts.some((a, index) => starts.slice(index + 1).some((b) => isWithin(tree, a, b)));
  if (isNested || commonAncestor(tree, starts) < 0) return undefined;
  const middleOf = ({ chains: [a, b] }: Pair): Vector3 => Vector3.Center(points[a[0]], points[b[0]]);
  const chest = middleOf(arms);
  const up = chest.subtract(middleOf(legs)).normalize();
  const legBones = legs.chains.map((chain) => readLeg(shape, chain, up));
  const [leftLeg, rightLeg] = legBones;
  if (!leftLeg || !rightLeg) return undefined;

  const left = points[leftLeg[0]].subtract(points[rightLeg[0]]).normalize();
  const outwards = (bone: number): number => points[bone].subtract(chest).dot(left);
  const armChains = arms.chains.toSorted((a, b) => outwards(b[b.length - 1]) - outwards(a[a.length - 1]));
  const armBones = armChains.map((chain, side) => readArm(shape, chain, (bone) => outwards(bone) * (1 - 2 * side)));
  const head = readHead(shape, arms, up);
  if (head === undefined || armBones.includes(undefined)) return undefined;

  const found: FoundBones = { head };
  for (const [index, side] of SIDES.entries()) {
    for (const [at, part] of [...LEG, 'Toes' as const].entries()) found[`${side}${part}`] = legBones[index]?.[at];
    for (const [at, part] of ARM.entries()) found[`${side}${part}`] = armBones[index]?.[at];
  }
  return found;
}

function isWithin(tree: Tree, a: number, b: number): boolean {
  return a === b || isBelow(tree, a, b) || isBelow(tree, b, a);
}

/** The leg is the run of bones that point down, and the foot is where it turns forwards. */
function readLeg({ points }: Shape, chain: Chain, up: Vector3): number[] | undefined {
  const pointsDown = (at: number): boolean =>
    at + 1 < chain.length &&
    points[chain[at]]
      .subtract(points[chain[at + 1]])
      .normalize()
      .dot(up) > DOWNWARDS;
  const hipAt = chain.findIndex((_, at) => pointsDown(at));
  if (hipAt < 0) return undefined;
  let ankleAt = hipAt;
  while (pointsDown(ankleAt)) ankleAt++;
  if (ankleAt - hipAt < 2) return undefined;
  const [hip, ankle] = [chain[hipAt], chain[ankleAt]];
  const middle = Vector3.Center(points[hip], points[ankle]);
  const knee = leastOf(chain.slice(hipAt + 1, ankleAt), (bone) => Vector3.Distance(points[bone], middle));
  const toes = chain.at(ankleAt + 1);
  const reach = LONGEST_FOOT * Vector3.Distance(points[hip], points[ankle]);
  const hasToes = toes !== undefined && Vector3.Distance(points[toes], points[ankle]) < reach;
  return hasToes ? [hip, knee, ankle, toes] : [hip, knee, ankle];
}

function readArm(shape: Shape, chain: Chain, outwards: (bone: number) => number): number[] | undefined {
  const { tree, points } = shape;
  const shoulderAt = chain.findIndex(
    (bone, at) => outwards(bone) > SHOULDER_OUT * (outwards(bone) + lengthOf(shape, chain.slice(at))),
  );
  if (shoulderAt < 0) return undefined;
  const [shoulder, ...below] = chain.slice(shoulderAt);
  const hasFingers = (bone: number): boolean =>
    childrenOf(tree, bone).filter((child) => childrenOf(tree, child).length > 0).length > 1;
  const hand = below.findLast(hasFingers);
  const choices = below.flatMap((elbow, at) =>
    below.slice(at + 1).flatMap((wrist) => ((hand ?? wrist) === wrist ? [[shoulder, elbow, wrist]] : [])),
  );
  if (choices.length === 0) return undefined;
  return leastOf(choices, ([, elbow, wrist]) => {
    const upper = Vector3.Distance(points[shoulder], points[elbow]);
    const lower = Vector3.Distance(points[elbow], points[wrist]);
    return Math.abs(Math.log(lower / upper / FOREARM_SHARE)) - LENGTH_BIAS * Math.log(upper + lower);
  });
}

/** On the way from the chest to its highest tip, the head is where a face or hair branches off, or after the neck. */
function readHead({ tree, points }: Shape, { parent, chains }: Pair, up: Vector3): number | undefined {
  const isOnArm = (bone: number): boolean => chains.some(([start]) => pathTo(tree, bone).includes(start));
  const others = [...tree.keys()].filter((bone) => isBelow(tree, bone, parent) && !isOnArm(bone));
  if (others.length === 0) return undefined;
  const highest = leastOf(others, (bone) => -points[bone].dot(up));
  if (points[highest].dot(up) <= points[parent].dot(up)) return undefined;
  const path = pathTo(tree, highest).filter((bone) => others.includes(bone));
  return path.find((bone) => childrenOf(tree, bone).length > 1) ?? path[Math.min(1, path.length - 1)];
}

function leastOf<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}
