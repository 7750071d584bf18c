import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Node } from '@babylonjs/core/node.js';
import type { FigureSpace } from './figure-space.ts';
import { type Measurement, Socket } from './measure-model.ts';
import {
  type BoneTarget,
  decompose,
  isNode,
  type ModelBone,
  matrixOf,
  type Transform,
  transformOf,
} from './model-bones.ts';
import { JOINT_FLOATS, POSITION_OFFSET, type Pose } from './pose.ts';

const figureToParent = new Matrix();
const restToNow = new Matrix();
const carried = new Quaternion();
const rotation = new Quaternion();
const position = new Vector3();

/** Puts poses on the bones of one model. */
export class PoseWriter {
  private readonly bones: readonly ModelBone[];
  /** The nodes that move with the pose, parents first. */
  private readonly nodes: readonly TransformNode[];

  constructor(
    private readonly measurement: Measurement,
    private readonly tree: readonly ModelBone[],
  ) {
    this.bones = measurement.boneOfJoint.map((bone) => tree[bone]);
    const root = this.bones[0].target;
    this.nodes = isNode(root) ? [root, ...root.getChildTransformNodes()] : [];
  }

  /** The pose lands in `space` wherever the model's own node is, and whichever way that faces. */
  write(pose: Pose, space: FigureSpace): void {
    const { bones } = this;
    const { sockets } = this.measurement;
    for (let joint = 0; joint < bones.length; joint++) {
      const socket = sockets[joint];
      socket.rotationFor(Quaternion.FromArrayToRef(pose, joint * JOINT_FLOATS, rotation), rotation);
      Vector3.FromArrayToRef(pose, joint * JOINT_FLOATS + POSITION_OFFSET, position);
      if (joint === 0) carry(bones[0].carrier, socket, space);
      else Vector3.TransformNormalToRef(position, socket.fromFigure, position);
      this.place(bones[joint], position, rotation);
    }
    // Babylon keeps a world matrix until it next renders, which a headless scene may never do.
    for (const node of this.nodes) {
      node.markAsDirty();
      node.computeWorldMatrix();
    }
  }

  returnToRest(): void {
    for (const bone of this.bones)
      if (!bone.target.isDisposed()) this.place(bone, bone.rest.position, bone.rest.rotation);
    for (const node of this.nodes) if (!node.isDisposed()) node.computeWorldMatrix(true);
  }

  /** Its parent must be in place already. */
  private place({ target, parent, trueParent, rest }: ModelBone, position: Vector3, rotation: Quaternion): void {
    if (trueParent === undefined) {
      assign(target, position, rotation);
      return;
    }
    const [listed, real] = [parent, trueParent].map((bone) => this.tree[bone].target.computeWorldMatrix(true));
    const inWorld = matrixOf({ position, rotation, scaling: rest.scaling }).multiply(listed);
    const local = decompose(inWorld.multiply(Matrix.Invert(real)), target.scaling);
    assign(target, local.position, local.rotation);
  }
}

/** Keeps a model's own node under its figure, when nothing else moves it. Babylon culls by that node. */
export class ModelMover {
  private readonly socket: Socket;
  private readonly origin: Vector3;

  /** `model` must stand as it did when it was measured. */
  constructor(model: TransformNode, { worldToFigure }: Measurement) {
    const parent = model.parent?.computeWorldMatrix(true) ?? Matrix.IdentityReadOnly;
    const rest: Transform = transformOf(model);
    this.socket = new Socket((parent as Matrix).multiply(worldToFigure), rest.rotation);
    this.origin = Vector3.TransformCoordinates(rest.position, this.socket.toFigure);
  }

  /** Moves the model, or a copy of it. */
  move(model: TransformNode, space: FigureSpace): void {
    position.copyFrom(this.origin);
    rotation.copyFrom(this.socket.rotation);
    carry(model.parent, this.socket, space);
    assign(model, position, rotation);
  }
}

/** Takes `position` from figure space, and `rotation` from the parent as it was at rest, to the parent as it is. */
function carry(parent: Node | null, socket: Socket, space: FigureSpace): void {
  if (parent) space.matrix.multiplyToRef(parent.computeWorldMatrix(true).invertToRef(restToNow), figureToParent);
  else figureToParent.copyFrom(space.matrix);
  Vector3.TransformCoordinatesToRef(position, figureToParent, position);
  socket.toFigure.multiplyToRef(figureToParent, restToNow).decompose(undefined, carried);
  carried.multiplyToRef(rotation, rotation).normalize();
}

function assign(target: BoneTarget, position: Vector3, rotation: Quaternion): void {
  if (isNode(target)) {
    target.position.copyFrom(position);
    target.rotationQuaternion = target.rotationQuaternion?.copyFrom(rotation) ?? rotation.clone();
  } else {
    // A bone's setters copy.
    target.position = position;
    target.rotationQuaternion = rotation;
  }
}
