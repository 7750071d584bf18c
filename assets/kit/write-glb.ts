import {
  type Accessor,
  Document,
  type GLTF,
  type Mesh,
  type Node,
  NodeIO,
  type TypedArray,
} from '@gltf-transform/core';
import type { ClipDesign, ModelDesign } from './design.ts';
import { Posture } from './posture.ts';
import { jointIndex, type Rig } from './rig.ts';
import type { Shape } from './shape.ts';

const BYTE_ONE = 255;
const SHORT_ONE = 32767;
const UNSIGNED_SHORT_ONE = 65535;
/** Positions are rounded to a binary fraction of a metre, which compresses well. */
const STEPS_PER_METRE = 4096;

export function writeGlb({ rig, shapes, clips }: ModelDesign): Promise<Uint8Array> {
  const document = new Document();
  document.createBuffer();
  const joints = createJoints(document, rig);
  const inverseBinds = rig.flatMap(({ at: [x, y, z] }) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1]);
  const skin = document.createSkin().setInverseBindMatrices(store(document, 'MAT4', Float32Array.from(inverseBinds)));
  for (const joint of joints) skin.addJoint(joint);

  const scene = document.createScene().addChild(joints[0]);
  document.getRoot().setDefaultScene(scene);
  for (const [name, shape] of Object.entries(shapes)) {
    scene.addChild(
      document
        .createNode(name)
        .setMesh(createMesh(document, rig, shape))
        .setSkin(skin),
    );
  }
  for (const clip of clips) createAnimation(document, joints, clip);
  return new NodeIO().writeBinary(document);
}

function store(document: Document, type: GLTF.AccessorType, numbers: TypedArray): Accessor {
  return document.createAccessor().setType(type).setArray(numbers).setBuffer(document.getRoot().listBuffers()[0]);
}

function rounded(metres: number): number {
  // Adding zero turns -0 into 0.
  return Math.round(metres * STEPS_PER_METRE) / STEPS_PER_METRE + 0;
}

function createJoints(document: Document, rig: Rig): Node[] {
  const rest = new Posture(rig);
  const nodes = rig.map(({ name }) => document.createNode(name).setTranslation(rest.local(name).position.asArray()));
  for (const [index, { parent }] of rig.entries()) {
    if (parent) nodes[jointIndex(rig, parent)].addChild(nodes[index]);
  }
  return nodes;
}

/** There are no normals: glTF then asks for flat shading, which is the look we want. */
function createMesh(document: Document, rig: Rig, { vertices, indices }: Shape): Mesh {
  const positions = vertices.flatMap(({ position }) => position.asArray().map(rounded));
  const colours = vertices.flatMap(({ colour }) => [...colour.toLinearSpace().asArray(), 1]);
  const joints: number[] = [];
  const weights: number[] = [];
  for (const { joint } of vertices) {
    const [first, second, share] = typeof joint === 'string' ? [joint, rig[0].name, 0] : joint;
    const weight = Math.round(share * BYTE_ONE);
    joints.push(jointIndex(rig, first), jointIndex(rig, second), 0, 0);
    weights.push(BYTE_ONE - weight, weight, 0, 0);
  }
  const packedColours = Uint16Array.from(colours, (channel) => Math.round(channel * UNSIGNED_SHORT_ONE));
  const primitive = document
    .createPrimitive()
    .setIndices(store(document, 'SCALAR', Uint16Array.from(indices)))
    .setAttribute('POSITION', store(document, 'VEC3', Float32Array.from(positions)))
    .setAttribute('COLOR_0', store(document, 'VEC4', packedColours).setNormalized(true))
    .setAttribute('JOINTS_0', store(document, 'VEC4', Uint8Array.from(joints)))
    .setAttribute('WEIGHTS_0', store(document, 'VEC4', Uint8Array.from(weights)).setNormalized(true))
    .setMaterial(document.getRoot().listMaterials()[0] ?? document.createMaterial('matt').setMetallicFactor(0));
  return document.createMesh().addPrimitive(primitive);
}

function createAnimation(document: Document, joints: readonly Node[], clip: ClipDesign): void {
  const animation = document.createAnimation(clip.name).setExtras({ ...clip.playback });
  const phases = Array.from({ length: clip.steps + 1 }, (_, step) => step / clip.steps);
  const postures = phases.map((phase) => clip.posture(phase));
  const times = store(
    document,
    'SCALAR',
    Float32Array.from(phases, (phase) => phase * clip.seconds),
  );
  const addChannel = (joint: Node, path: 'rotation' | 'translation', values: Accessor): void => {
    const sampler = document.createAnimationSampler().setInput(times).setOutput(values);
    const channel = document.createAnimationChannel().setTargetNode(joint).setTargetPath(path).setSampler(sampler);
    animation.addSampler(sampler).addChannel(channel);
  };

  for (const joint of joints) {
    const frames = postures.map((posture) => posture.local(joint.getName()));
    const rotations = frames.flatMap(({ rotation }) => rotation.asArray().map((part) => Math.round(part * SHORT_ONE)));
    if (rotations.some((part, index) => index % 4 < 3 && part !== 0)) {
      addChannel(joint, 'rotation', store(document, 'VEC4', Int16Array.from(rotations)).setNormalized(true));
    }
    const positions = frames.flatMap(({ position }) => position.asArray().map(rounded));
    const rest = joint.getTranslation();
    if (positions.some((part, index) => Math.abs(part - rest[index % 3]) > 1 / STEPS_PER_METRE)) {
      addChannel(joint, 'translation', store(document, 'VEC3', Float32Array.from(positions)));
    }
  }
}
