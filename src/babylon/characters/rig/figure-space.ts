import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { set, type Vec3 } from '../../../core/vec3.ts';
import { type FoundHumanoid, type HumanoidBones, swapSides } from './find-humanoid.ts';

/** A body that is within this cosine of one of its model's axes stands along that axis. */
const UPRIGHT = 0.85;
/** Toes or knees that stand out by this share of the leg show which way the body faces. */
const TOES_AHEAD = 0.04;
const KNEES_AHEAD = 0.015;
/** As shares of the leg: where an ankle may be above the model's origin, and where it usually is above the sole. */
const ANKLE = { highest: 0.55, usual: 0.1 };
const TOES_ABOVE_SOLE = 0.025;
/** The model's origin is taken for the figure's if it is within this share of a leg of the point under the hips. */
const CENTRED = 0.35;

/** Where figure space lies in the world: +Z is the way it faces, and +X its left. */
export class FigureSpace {
  readonly matrix = Matrix.Identity();
  readonly origin = new Vector3();
  private sin = 0;
  private cos = 1;

  /** `mirror` is -1 where a body's left is the world's right, as in a left-handed scene. */
  constructor(readonly mirror: number) {}

  place({ x, y, z }: Vec3, heading: number): void {
    const { mirror } = this;
    const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
    this.sin = sin;
    this.cos = cos;
    this.origin.set(x, y, z);
    Matrix.FromValuesToRef(mirror * cos, 0, -mirror * sin, 0, 0, 1, 0, 0, sin, 0, cos, 0, x, y, z, 1, this.matrix);
  }

  toWorld(point: Vector3, out: Vector3): Vector3 {
    return Vector3.TransformCoordinatesToRef(point, this.matrix, out);
  }

  toFigure({ x, y, z }: Vec3, out: Vector3): Vector3 {
    const { origin } = this;
    return this.turnToFigure(out.set(x - origin.x, y - origin.y, z - origin.z), out);
  }

  turnToFigure({ x, y, z }: Vec3, out: Vector3): Vector3 {
    set(out, this.mirror * (x * this.cos - z * this.sin), y, x * this.sin + z * this.cos);
    return out;
  }
}

/** A model that is no humanoid is taken to stand on its origin, and to face +Z as glTF asks. */
export function ownFigureSpace(model: TransformNode): Matrix {
  const world = model.computeWorldMatrix(true);
  const [x, y, z] = axesOf(world);
  return matrixFromAxes(x, y, z, world.getTranslation());
}

/** The matrix from figure space to the world, for a body whose bones are at `points`, and its bones' true sides. */
export function measureFigureSpace(
  model: TransformNode,
  points: readonly Vector3[],
  { bones, knowsSides }: FoundHumanoid,
): { toWorld: Matrix; bones: HumanoidBones } {
  const world = model.computeWorldMatrix(true);
  const axes = axesOf(world);
  const middle = (left: number, right: number): Vector3 => Vector3.Center(points[left], points[right]);
  const hips = middle(bones.leftUpperLeg, bones.rightUpperLeg);
  const knees = middle(bones.leftLowerLeg, bones.rightLowerLeg);
  const ankles = middle(bones.leftFoot, bones.rightFoot);
  const toes = middle(bones.leftToes ?? bones.leftFoot, bones.rightToes ?? bones.rightFoot);
  const leg = Vector3.Distance(hips, knees) + Vector3.Distance(knees, ankles);

  const rising = middle(bones.leftUpperArm, bones.rightUpperArm).subtract(ankles).normalize();
  const up = axes.flatMap((axis) => [axis, axis.negate()]).find((axis) => axis.dot(rising) > UPRIGHT) ?? rising;
  const across = points[bones.leftUpperLeg].subtract(points[bones.rightUpperLeg]);
  const left = across.subtract(up.scale(across.dot(up))).normalize();
  const bySides = left.cross(up).scale(model.getScene().useRightHandedSystem ? 1 : -1);

  const toesAhead = toes.subtract(ankles).dot(bySides) / leg;
  const kneesAhead = knees.subtract(Vector3.Center(hips, ankles)).dot(bySides) / leg;
  let evidence = axes[2].dot(bySides) - axes[1].dot(bySides);
  if (Math.abs(kneesAhead) > KNEES_AHEAD) evidence = kneesAhead;
  if (knowsSides) evidence = 1;
  if (Math.abs(toesAhead) > TOES_AHEAD) evidence = toesAhead;
  const forward = evidence < 0 ? bySides.negate() : bySides;
  const isSwapped = evidence < 0 && !knowsSides;

  const origin = world.getTranslation();
  const aboveOrigin = (point: Vector3): number => point.subtract(origin).dot(up);
  const ankleAbove = aboveOrigin(ankles);
  const standsOnOrigin = ankleAbove >= 0 && ankleAbove < ANKLE.highest * leg;
  const sole = Math.min(ankleAbove - ANKLE.usual * leg, aboveOrigin(toes) - TOES_ABOVE_SOLE * leg);
  const underHips = hips.subtract(up.scale(aboveOrigin(hips)));
  const centre = Vector3.Distance(underHips, origin) < CENTRED * leg ? origin : underHips;
  const floor = centre.add(up.scale(standsOnOrigin ? 0 : sole));
  return {
    toWorld: matrixFromAxes(isSwapped ? left.negate() : left, up, forward, floor),
    bones: isSwapped ? swapSides(bones) : bones,
  };
}

function axesOf({ m }: Matrix): Vector3[] {
  return [0, 4, 8].map((at) => Vector3.FromArray(m, at).normalize());
}

function matrixFromAxes(x: Vector3, y: Vector3, z: Vector3, origin: Vector3): Matrix {
  return Matrix.FromXYZAxesToRef(x, y, z, new Matrix()).setTranslation(origin);
}
