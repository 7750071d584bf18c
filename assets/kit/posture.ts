import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp } from 'hotfoot/math';
import { jointIndex, type Rig, type Triple } from './rig.ts';

export interface Placement {
  readonly position: Vector3;
  readonly rotation: Quaternion;
}

/** Which way the middle joint of a limb points. */
export interface Bend {
  /** 1 for a knee, which points forwards; -1 for an elbow. */
  readonly direction: 1 | -1;
  /** How far it is turned out towards +X. */
  readonly flare: number;
}

const RADIANS_PER_DEGREE = Math.PI / 180;
/** A limb never locks quite straight, where its bend would have no direction. */
const FULLEST_STRETCH = 0.999;
const TIGHTEST_FOLD = 0.15;

/** Positive pitch tips the top forwards, and positive yaw turns to the model's left. */
export function turn([pitch, yaw, roll]: Triple): Quaternion {
  return Quaternion.RotationYawPitchRoll(
    yaw * RADIANS_PER_DEGREE,
    pitch * RADIANS_PER_DEGREE,
    roll * RADIANS_PER_DEGREE,
  );
}

/** One frame of a clip under construction, in the model's space. A joint that is not placed follows its parent. */
export class Posture {
  private readonly placed = new Map<string, Placement>();

  constructor(readonly rig: Rig) {}

  of(name: string): Placement {
    const placed = this.placed.get(name);
    if (placed) return placed;
    const { parent } = this.rig[jointIndex(this.rig, name)];
    if (!parent) return { position: this.restOffset(name), rotation: Quaternion.Identity() };
    const { position, rotation } = this.of(parent);
    return { position: position.add(this.restOffset(name).applyRotationQuaternion(rotation)), rotation };
  }

  /** Place parents before their children. */
  place(name: string, rotation: Quaternion, position: Vector3 = this.of(name).position): void {
    this.placed.set(name, { position, rotation });
  }

  /** Turns a joint relative to its parent. */
  bend(name: string, angles: Triple): void {
    this.place(name, this.of(name).rotation.multiply(turn(angles)));
  }

  /** Two-bone inverse kinematics, for a limb that hangs straight down at rest. */
  reach([upper, lower, end]: readonly string[], target: Vector3, { direction, flare }: Bend): void {
    const { position: start, rotation: carrier } = this.of(upper);
    const upperLength = this.restOffset(lower).length();
    const lowerLength = this.restOffset(end).length();
    const length = upperLength + lowerLength;
    const span = clamp(Vector3.Distance(start, target), length * TIGHTEST_FOLD, length * FULLEST_STRETCH);
    const aim = target.subtract(start).normalize();

    const across = Vector3.Right().applyRotationQuaternion(carrier);
    const wanted = aim.cross(across).scale(direction).add(across.scale(flare));
    const outwards = wanted.subtract(aim.scale(wanted.dot(aim))).normalize();
    const alongAim = (upperLength ** 2 - lowerLength ** 2 + span ** 2) / (2 * span);
    const toMiddle = aim.scale(alongAim).add(outwards.scale(Math.sqrt(upperLength ** 2 - alongAim ** 2)));

    const hinge = outwards.cross(aim).scale(direction);
    this.place(upper, hangAlong(toMiddle, hinge));
    this.place(lower, hangAlong(aim.scale(span).subtract(toMiddle), hinge));
  }

  /** A joint relative to its parent, as glTF wants it. */
  local(name: string): Placement {
    const { parent } = this.rig[jointIndex(this.rig, name)];
    const { position, rotation } = this.of(name);
    if (!parent) return { position, rotation };
    const carrier = this.of(parent);
    const undo = carrier.rotation.conjugate();
    return {
      position: position.subtract(carrier.position).applyRotationQuaternion(undo),
      rotation: undo.multiply(rotation).normalize(),
    };
  }

  private restOffset(name: string): Vector3 {
    const { at, parent } = this.rig[jointIndex(this.rig, name)];
    const offset = new Vector3(...at);
    return parent ? offset.subtract(new Vector3(...this.rig[jointIndex(this.rig, parent)].at)) : offset;
  }
}

function hangAlong(bone: Vector3, hinge: Vector3): Quaternion {
  const up = bone.normalizeToNew().negate();
  return Quaternion.RotationQuaternionFromAxis(hinge, up, hinge.cross(up));
}
