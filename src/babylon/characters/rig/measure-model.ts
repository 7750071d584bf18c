import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { SIDES } from './bone-names.ts';
import { measureFigureSpace, ownFigureSpace } from './figure-space.ts';
import type { FoundHumanoid, HumanoidBones } from './find-humanoid.ts';
import { type BoneTarget, type ModelBone, matrixOf, restMatrices } from './model-bones.ts';
import { describeHumanoid, type Joint, type Rig } from './rig.ts';
import { commonAncestor, isBelow, pathTo } from './tree.ts';

/** Hotfoot's clips also wave a scarf or a cape, in a model that has bones of these names. */
export const CLOTH_BONES = ['cloth1', 'cloth2', 'cloth3'];
/** A limb whose bend at rest has a sine above this shows its own hinge. */
const CLEARLY_BENT = 0.35;

/** Converts between figure space and the space of one bone's parent, with the rig at rest. */
export class Socket {
  readonly fromFigure: Matrix;
  /** An axis of rotation turns round when its space is mirrored. */
  private readonly axisScale: number;

  /** `rotation` is the bone's own, with the rig at rest. */
  constructor(
    readonly toFigure: Matrix,
    readonly rotation: Quaternion,
  ) {
    this.fromFigure = Matrix.Invert(toFigure);
    this.axisScale = Math.cbrt(toFigure.determinant());
  }

  /** The bone's rotation when its joint is turned by `turn`. `out` may be `turn`. */
  rotationFor(turn: Quaternion, out: Quaternion): Quaternion {
    return convert(turn, this.fromFigure, this.axisScale, out).multiplyInPlace(this.rotation);
  }

  /** The reverse of `rotationFor`. */
  turnFor(rotation: Quaternion): Quaternion {
    const turn = rotation.multiply(this.rotation.conjugate());
    return convert(turn, this.toFigure, 1 / this.axisScale, turn);
  }
}

function convert({ x, y, z, w }: Quaternion, { m }: Matrix, scale: number, out: Quaternion): Quaternion {
  return out
    .set(
      (x * m[0] + y * m[4] + z * m[8]) * scale,
      (x * m[1] + y * m[5] + z * m[9]) * scale,
      (x * m[2] + y * m[6] + z * m[10]) * scale,
      w,
    )
    .normalize();
}

/** A model's rig, and how each joint of it maps to a bone. It holds for every copy of the model. */
export interface Measurement {
  readonly rig: Rig;
  /** For each joint, its index among the model's bones. */
  readonly boneOfJoint: readonly number[];
  readonly sockets: readonly Socket[];
  /** Indices among the model's bones. */
  readonly humanoidBones: HumanoidBones | undefined;
  /** From the world, as the model stood when it was measured. */
  readonly worldToFigure: Matrix;
  readonly mirror: number;
}

/** The rig has only the bones that will move: those of the humanoid, and those that are `animated`. */
export function measureModel(
  model: TransformNode,
  tree: readonly ModelBone[],
  found: FoundHumanoid | undefined,
  animated: ReadonlySet<BoneTarget>,
): Measurement {
  const inWorld = restMatrices(tree);
  const space =
    found &&
    measureFigureSpace(
      model,
      inWorld.map((matrix) => matrix.getTranslation()),
      found,
    );
  const worldToFigure = Matrix.Invert(space?.toWorld ?? ownFigureSpace(model));
  const inFigure = inWorld.map((matrix) => matrix.multiply(worldToFigure));
  const points = inFigure.map((matrix) => matrix.getTranslation());
  const boneOfJoint = chooseJoints(tree, space?.bones, animated);
  const straightening = space ? straightenLimbs(points, space.bones) : new Map<number, Quaternion>();

  const joints: Joint[] = [];
  const sockets: Socket[] = [];
  const turns: Quaternion[] = [];
  const straightened: Matrix[] = [];
  for (const bone of boneOfJoint) {
    const { name, rest, carrier, parent: parentBone } = tree[bone];
    const parent = boneOfJoint.indexOf(parentBone);
    const before = inFigure[parentBone] ?? carrier.getWorldMatrix().multiply(worldToFigure);
    const carried = turns[parent] ?? Quaternion.Identity();
    const turn = straightening.get(bone) ?? carried;
    const rotation = new Socket(before, rest.rotation).rotationFor(
      carried.conjugate().multiply(turn),
      new Quaternion(),
    );
    const socket = new Socket(straightened[parent] ?? before, rotation);
    const offset = parent < 0 ? points[bone] : Vector3.TransformNormal(rest.position, socket.toFigure);
    joints.push({ name, parent, offset });
    sockets.push(socket);
    turns.push(turn);
    straightened.push(matrixOf({ ...rest, rotation }).multiply(socket.toFigure));
  }
  const humanoid =
    space && describeHumanoid(joints, renumber(space.bones, boneOfJoint), points[space.bones.leftFoot].y);
  const mirror = Math.sign(worldToFigure.determinant());
  return { rig: { joints, humanoid }, boneOfJoint, sockets, humanoidBones: space?.bones, worldToFigure, mirror };
}

/** The first joint is the skeleton's root. It alone is moved, so that no bone changes its length. */
function chooseJoints(
  tree: readonly ModelBone[],
  humanoid: HumanoidBones | undefined,
  animated: ReadonlySet<BoneTarget>,
): number[] {
  const needed = Object.values(humanoid ?? {}).filter((bone) => bone !== undefined);
  const wanted = [...tree.keys()].filter(
    (bone) => tree[bone].isBone && (animated.has(tree[bone].target) || CLOTH_BONES.includes(tree[bone].name)),
  );
  const trunk = commonAncestor(tree, humanoid ? needed : wanted);
  const moving = [trunk, ...needed, ...wanted.filter((bone) => isBelow(tree, bone, trunk))];
  const toTrunk = pathTo(tree, trunk);
  const holders = toTrunk.slice(0, toTrunk.findLastIndex((bone) => !tree[bone].isBone) + 1);
  const chosen = new Set(moving.flatMap((bone) => pathTo(tree, bone)));
  return [...chosen].filter((bone) => !holders.includes(bone)).sort((a, b) => a - b);
}

function renumber(bones: HumanoidBones, boneOfJoint: readonly number[]): HumanoidBones {
  const entries = Object.entries(bones).filter(([, bone]) => bone !== undefined);
  return Object.fromEntries(entries.map(([name, bone]) => [name, boneOfJoint.indexOf(bone)])) as HumanoidBones;
}

/** The turns that take limbs from a T-pose, an A-pose or any other to hanging straight, with hinges along X. */
function straightenLimbs(points: readonly Vector3[], bones: HumanoidBones): Map<number, Quaternion> {
  const turns = new Map<number, Quaternion>();
  const straighten = (upper: number, lower: number, end: number, bend: number): void => {
    const first = points[lower].subtract(points[upper]).normalize();
    const second = points[end].subtract(points[lower]).normalize();
    const shown = first.cross(second).scale(bend);
    // Elbows fold forwards and knees backwards.
    const hinge = shown.length() > CLEARLY_BENT ? shown : Vector3.Forward().cross(first);
    turns.set(upper, turnToHang(first, hinge));
    turns.set(lower, turnToHang(second, hinge));
  };
  for (const side of SIDES) {
    straighten(bones[`${side}UpperArm`], bones[`${side}LowerArm`], bones[`${side}Hand`], -1);
    straighten(bones[`${side}UpperLeg`], bones[`${side}LowerLeg`], bones[`${side}Foot`], 1);
    turns.set(bones[`${side}Foot`], Quaternion.Identity());
  }
  return turns;
}

function turnToHang(bone: Vector3, hinge: Vector3): Quaternion {
  const up = bone.negate();
  const forward = hinge.cross(up).normalize();
  return Quaternion.RotationQuaternionFromAxis(up.cross(forward), up, forward).conjugate();
}
