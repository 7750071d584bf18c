// Rigged .glb files as other tools would write them: one body, in many names, poses, units and axes.
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Document, NodeIO } from '@gltf-transform/core';
import { seededRandom } from 'hotfoot/math';
import { addModel } from '../../tools/characters/load-models.ts';

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const words = (list) => Object.fromEntries(list.split(' ').map((pair) => pair.split('=')));
const MIXAMO = words('UpperArm=Arm LowerArm=ForeArm UpperLeg=UpLeg LowerLeg=Leg Toes=ToeBase');
const UNREAL = words('Hips=pelvis Shoulder=clavicle UpperLeg=thigh LowerLeg=calf Toes=ball');
const RIGIFY = words('UpperArm=upper_arm LowerArm=forearm UpperLeg=thigh LowerLeg=shin Toes=toe Head=spine.006');
const BIPED = words('LowerArm=Forearm UpperLeg=Thigh LowerLeg=Calf Toes=Toe0');

/** `side` is '', 'left' or 'right'. */
const NAMINGS = {
  mixamo: (side, part) => `mixamorig:${side && capital(side)}${MIXAMO[part] ?? part}`,
  'mixamo, renamed by an exporter': (side, part, index) =>
    `mixamorig7${side && capital(side)}${MIXAMO[part] ?? part}_0${index}`,
  vrm: (side, part) => `J_Bip_${side ? capital(side)[0] : 'C'}_${part}`,
  plain: (side, part) => (side ? side + part : part.toLowerCase()),
  unreal: (side, part) => (UNREAL[part] ?? part).toLowerCase() + (side && `_${side[0]}`),
  rigify: (side, part) => `DEF-${(RIGIFY[part] ?? part).toLowerCase()}${side && `.${capital(side)[0]}`}`,
  biped: (side, part) => `Bip01 ${side && `${capital(side)[0]} `}${BIPED[part] ?? part}`,
  none: (_side, _part, index) => `Bone.${index}`,
};

/** Each bone as [side, part, parent's key, point], standing on the origin and facing +Z. */
function bonesOf({ armDegrees = 0, legs = 1, arms = 1, twist, fingers, toes = true, root, hasLooseFeet, without }) {
  const ankle = 0.09;
  const hip = ankle + 0.84 * legs;
  const bones = [
    ...(root ? [['', 'Root', undefined, [0, 0, 0]]] : []),
    ['', 'Hips', root && 'Root', [0, hip + 0.05, 0]],
    ['', 'Spine', 'Hips', [0, hip + 0.15, -0.01]],
    ['', 'Spine1', 'Spine', [0, hip + 0.27, -0.02]],
    ['', 'Spine2', 'Spine1', [0, hip + 0.39, -0.02]],
    ['', 'Neck', 'Spine2', [0, hip + 0.56, -0.02]],
    ['', 'Head', 'Neck', [0, hip + 0.65, 0]],
    ['', 'HeadTop_End', 'Head', [0, hip + 0.85, 0.02]],
  ];
  const slant = (armDegrees * Math.PI) / 180;
  for (const [side, sign] of Object.entries({ left: 1, right: -1 })) {
    const add = (part, parent, [x, y, z]) => bones.push([side, part, parent, [sign * x, y, z]]);
    const onArm = (out, z = -0.03) => [
      0.18 + out * arms * Math.cos(slant),
      hip + 0.5 - out * arms * Math.sin(slant),
      z,
    ];
    const onLeg = (share, z = 0) => [0.09 + 0.02 * share, hip + (ankle - hip) * share, z];
    // Twist bones are in the chain, as in Rigify, or beside it, as in Unreal.
    const after = (part, point) => {
      if (twist) add(`${part}Twist`, side + part, point);
      return side + part + (twist === 'in line' ? 'Twist' : '');
    };
    add('Shoulder', 'Spine2', [0.05, hip + 0.5, -0.02]);
    add('UpperArm', `${side}Shoulder`, onArm(0));
    add('LowerArm', after('UpperArm', onArm(0.14)), onArm(0.28, -0.04));
    add('Hand', after('LowerArm', onArm(0.41)), onArm(0.54));
    for (const [finger, z] of Object.entries(fingers ? { Thumb: 0.02, Index: -0.01, Pinky: -0.06 } : {})) {
      add(`Hand${finger}1`, `${side}Hand`, onArm(finger === 'Thumb' ? 0.57 : 0.63, z));
      add(`Hand${finger}2`, `${side}Hand${finger}1`, onArm(finger === 'Thumb' ? 0.6 : 0.67, z));
      add(`Hand${finger}3`, `${side}Hand${finger}2`, onArm(finger === 'Thumb' ? 0.63 : 0.7, z));
    }
    add('UpperLeg', 'Hips', onLeg(0));
    add('LowerLeg', after('UpperLeg', onLeg(0.25)), onLeg(0.5, 0.02));
    const shin = after('LowerLeg', onLeg(0.75));
    add('Foot', hasLooseFeet ? 'Root' : shin, onLeg(1, -0.02));
    if (toes) add('Toes', `${side}Foot`, [0.12, 0.015, 0.12]);
    if (root) add('Foot_IK', 'Root', onLeg(1));
  }
  const gone = new Set([without]);
  for (const [side, part, parent] of bones) if (parent && gone.has(parent)) gone.add(side + part);
  return bones.filter(([side, part]) => !gone.has(side + part));
}

/** The name in the file of a bone such as `leftHand`. */
export function nameOf(variant, key) {
  const bones = bonesOf(variant);
  const index = bones.findIndex(([side, part]) => (side + part).toLowerCase() === key.toLowerCase());
  return index < 0 ? undefined : NAMINGS[variant.names ?? 'mixamo'](bones[index][0], bones[index][1], index);
}

/**
 * - `unit`: metres to one unit of the bones. The armature's node scales that back, unless `isUnscaled`.
 * - `isZUp`: the same for the axes. `yaw` turns the body in its file.
 * - `clips`: for each animation's name, the bone that it turns and by how many radians.
 */
export async function writeHumanoid(variant = {}) {
  const { unit = 1, isUnscaled, isZUp, yaw = 0, clips = {}, prop } = variant;
  const document = new Document();
  const buffer = document.createBuffer();
  const store = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const tilt = Quaternion.RotationAxis(Vector3.Right(), isZUp ? -Math.PI / 2 : 0);
  const armature = document.createNode('Armature').setRotation(tilt.asArray());
  if (!isUnscaled) armature.setScale([unit, unit, unit]);
  const intoArmature = Matrix.RotationY(yaw).multiply(Matrix.RotationX(isZUp ? Math.PI / 2 : 0));

  const random = seededRandom(7);
  const joints = new Map();
  const skin = document.createSkin();
  const [positions, weights, indices, inverseBinds] = [[], [], [], []];
  for (const [index, [side, part, parentKey, point]] of bonesOf(variant).entries()) {
    const at = Vector3.TransformCoordinates(new Vector3(...point), intoArmature).scale(1 / unit);
    // No two tools agree on a bone's own axes, so here they are random.
    const matrix = Matrix.Compose(
      Vector3.One(),
      Quaternion.FromEulerAngles(6 * random(), 6 * random(), 6 * random()),
      at,
    );
    const parent = joints.get(parentKey);
    const local = parent ? matrix.multiply(Matrix.Invert(parent.matrix)) : matrix;
    const node = document
      .createNode(nameOf(variant, side + part))
      .setTranslation(local.getTranslation().asArray())
      .setRotation(Quaternion.FromRotationMatrix(local).normalize().asArray());
    (parent?.node ?? armature).addChild(node);
    joints.set(side + part, { node, matrix });
    skin.addJoint(node);
    inverseBinds.push(...Matrix.Invert(matrix).asArray());
    for (const corner of [Vector3.Zero(), Vector3.Right(), Vector3.Up()]) {
      positions.push(...at.add(corner.scale(0.02 / unit)).asArray());
      indices.push(index, 0, 0, 0);
      weights.push(1, 0, 0, 0);
    }
  }
  skin.setInverseBindMatrices(store('MAT4', Float32Array.from(inverseBinds)));
  const shape = () => document.createPrimitive().setAttribute('POSITION', store('VEC3', Float32Array.from(positions)));
  const skinned = shape()
    .setAttribute('JOINTS_0', store('VEC4', Uint8Array.from(indices)))
    .setAttribute('WEIGHTS_0', store('VEC4', Float32Array.from(weights)));
  armature.addChild(document.createNode('Body').setMesh(document.createMesh().addPrimitive(skinned)).setSkin(skin));
  const scene = document.createScene().addChild(armature);
  const holder = { 'in hand': joints.get('rightHand')?.node, 'on the ground': scene }[prop];
  holder?.addChild(document.createNode('Prop').setMesh(document.createMesh().addPrimitive(shape())));

  for (const [name, [key, radians]] of Object.entries(clips)) {
    const { node } = joints.get(key);
    const turned = Quaternion.FromArray(node.getRotation()).multiply(Quaternion.RotationAxis(Vector3.Up(), radians));
    const sampler = document
      .createAnimationSampler()
      .setInput(store('SCALAR', Float32Array.of(0, 1)))
      .setOutput(store('VEC4', Float32Array.of(...turned.asArray(), ...turned.asArray())));
    const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath('rotation').setSampler(sampler);
    document.createAnimation(name).addSampler(sampler).addChannel(channel);
  }
  return new NodeIO().writeBinary(document);
}

/** Gives the model's root, its animation groups by name, and its nodes by keys such as `leftHand`. */
export async function loadHumanoid(scene, variant = {}) {
  const container = await addModel(scene, await writeHumanoid(variant));
  return {
    container,
    model: container.meshes[0],
    groups: Object.fromEntries(container.animationGroups.map((group) => [group.name, group])),
    bone: (key) => container.transformNodes.find(({ name }) => name === nameOf(variant, key)),
  };
}
