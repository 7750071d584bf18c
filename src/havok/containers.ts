// Reads Havok's containers as flat groups. Havok's rays heed every scale, but its sweeps go wrong in a scaled container
// within another, and keep a stretched sphere or capsule round. In a group from here, the two agree.
import { distance, vec3 } from '../core/vec3.ts';
import { compose, evenScaleOf, IDENTITY, type ScaledPose, toWorld } from '../core/world/geometry/pose.ts';
import { boundsAround, cornersOf, turnedInsideOut, verticesOf } from '../core/world/geometry/triangles.ts';
import { PLAIN_SURFACE } from '../core/world/probe.ts';
import type { Part, Shape, SimpleShape } from '../core/world/solid.ts';
import { boundsOfShape, boundsOfSolids, type Havok, onHeap, trianglesOfShape } from './shapes.ts';

/** A shape that is not a container. */
export interface Leaf {
  readonly id: bigint;
  /** In the container that holds it. */
  readonly pose: ScaledPose;
  /** The pose of that container in the next, and so on outwards. */
  readonly outerPoses: readonly ScaledPose[];
}

/** A C entry point that has no JavaScript binding. It writes a position, a rotation and a scale. */
interface ChildPoses {
  _HP_Shape_GetChildQSTransform: (container: bigint, index: number, output: number) => number;
}

const SCALED_POSE_FLOATS = 10;
const FLOAT_BYTES = 4;
/** The rounded skin of a convex shape is not scaled with it, which changes its bounds by less than this. */
const SKIN_METRES = 0.06;

export function isContainer(havok: Havok, id: bigint): boolean {
  return havok.HP_Shape_GetType([id])[1] === havok.ShapeType.CONTAINER;
}

/** What a shape is made of, through containers of any depth. */
export function leavesOf(havok: Havok, id: bigint, poses: readonly ScaledPose[] = []): Leaf[] {
  if (!isContainer(havok, id)) return [{ id, pose: poses[0] ?? IDENTITY, outerPoses: poses.slice(1) }];
  return Array.from({ length: havok.HP_Shape_GetNumChildren([id])[1] }, (_, index) => {
    const [child] = havok.HP_Shape_GetChildShape([id], index)[1];
    return leavesOf(havok, child, [poseOfChild(havok, id, index), ...poses]);
  }).flat();
}

function poseOfChild(havok: Havok, container: bigint, index: number): ScaledPose {
  const floats = onHeap(havok, new Float32Array(SCALED_POSE_FLOATS), (output) => {
    (havok as Havok & ChildPoses)._HP_Shape_GetChildQSTransform(container, index, output);
    return havok.HEAPF32.slice(output / FLOAT_BYTES, output / FLOAT_BYTES + SCALED_POSE_FLOATS);
  });
  const [left, up, ahead, x, y, z, w, ...scale] = floats;
  return { position: vec3(left, up, ahead), rotation: { x, y, z, w }, scale: vec3(...scale) };
}

/** Whether Havok's sweeps meet a leaf where its rays do, so that its container can be used as it is. */
export function isSweptAsSeen(havok: Havok, leaf: Leaf): boolean {
  return leaf.outerPoses.every((outer) => evenScaleOf(outer) === 1) && takesItsScale(havok, leaf);
}

/** A leaf, whose shape is `shape`, as a part of the outermost container. */
export function partOf(havok: Havok, shape: SimpleShape, leaf: Leaf): Part {
  const poses = [leaf.pose, ...leaf.outerPoses];
  if (leaf.outerPoses.every((outer) => evenScaleOf(outer) !== undefined) && takesItsScale(havok, leaf)) {
    return { shape, pose: poses.reduce((inner, outer) => compose(outer, inner)) };
  }
  // No pose can do this to the shape, so it becomes a mesh.
  const original = shape.kind === 'mesh' ? shape.triangles : trianglesOfShape(havok, shape);
  const vertices = verticesOf(original).map((vertex) => poses.reduce((at, pose) => toWorld(pose, at), vertex));
  const triangles = { positions: vertices.flatMap(({ x, y, z }) => [x, y, z]), indices: original.indices };
  const isMirrored = poses.reduce((product, { scale }) => product * scale.x * scale.y * scale.z, 1) < 0;
  return { shape: { kind: 'mesh', triangles: isMirrored ? turnedInsideOut(triangles) : triangles }, pose: IDENTITY };
}

/** Havok does not tell a shape's type, but the bounds of a round one give it away. */
function takesItsScale(havok: Havok, { id, pose }: Leaf): boolean {
  if (evenScaleOf(pose) !== undefined) return true;
  const scaling = { ...IDENTITY, scale: pose.scale };
  const shape: Shape = { kind: 'group', parts: [{ shape: { kind: 'opaque', sharedId: id }, pose: scaling }] };
  const found = boundsOfSolids(havok, [{ shape, pose: IDENTITY, surface: PLAIN_SURFACE }]);
  const wanted = boundsAround(cornersOf(boundsOfShape(havok, [id], IDENTITY)).map((at) => toWorld(scaling, at)));
  return Math.max(distance(found.min, wanted.min), distance(found.max, wanted.max)) < SKIN_METRES;
}
