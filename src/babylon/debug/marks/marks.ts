import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Material } from '@babylonjs/core/Materials/material.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { grown } from '../../../core/typed-arrays.ts';
import { along, directionOf, type Vec3 } from '../../../core/vec3.ts';
import { checkNumber, checkPoint, checkPositive } from '../../navigation/arguments.ts';
import { debugMeshes } from '../../physics/nodes.ts';
import { FRAGMENT } from './shaders.ts';
import { geometryOf, type MarkShape, RECORD_LENGTH, SHAPES } from './shapes.ts';

/** From the bottom up: where marks overlap, the later one shows. */
const ORDER = ['ground', 'search', 'islands', 'links', 'paths', 'top'] as const;

export interface MarkStyle {
  readonly shape: MarkShape;
  /** In metres; for strokes, in CSS pixels. */
  readonly size: number;
  /** The layer of a `NavigationView` with which it is drawn. `top`, the default, is over them all. */
  readonly order?: (typeof ORDER)[number];
  /** From 0 to 1. Cubes are always opaque. */
  readonly opacity?: number;
  /** The name of its mesh. */
  readonly name?: string;
}

const INITIAL_CAPACITY = 256;
/** Babylon clears the depth buffer before it draws this group. */
const GROUP_OVER_SCENERY = 1;
const RING_SIDES = 32;

/**
 * Any number of like marks, in one mesh and one draw call. Colours are numbers such as 0xff0000. What is added stays
 * off the screen until `show`, so a large set can be written over several frames while the old one is still drawn.
 */
export class Marks {
  readonly mesh: Mesh;
  /** A change shows on the next `show`. */
  size: number;
  private readonly shape: MarkShape;
  private readonly material: ShaderMaterial;
  private records = new Float32Array(INITIAL_CAPACITY * RECORD_LENGTH);
  private length = 0;

  constructor(scene: Scene, { shape, size, order = 'top', opacity = 1, name = 'marks' }: MarkStyle) {
    if (!Object.hasOwn(SHAPES, shape)) throw new RangeError(`shape must be one of ${Object.keys(SHAPES).join(', ')}.`);
    if (!ORDER.includes(order)) throw new RangeError(`order must be one of ${ORDER.join(', ')}.`);
    checkNumber('opacity', opacity, 0, 1);
    this.size = checkPositive('size', size);
    this.shape = shape;
    this.material = createMaterial(scene, shape).setFloat('opacity', opacity);
    this.mesh = new Mesh(name, scene);
    this.mesh.material = this.material;
    this.mesh.alphaIndex = ORDER.indexOf(order);
    this.mesh.isUnIndexed = shape === 'dot';
    this.mesh.alwaysSelectAsActiveMesh = true;
    this.mesh.doNotSerialize = true;
    this.mesh.isPickable = false;
    this.mesh.isVisible = false;
    this.mesh.applyFog = false;
    debugMeshes.add(this.mesh);
  }

  /** Whether it is drawn over whatever stands in front of it. */
  get showsThroughScenery(): boolean {
    return this.mesh.renderingGroupId === GROUP_OVER_SCENERY;
  }

  set showsThroughScenery(isOn: boolean) {
    this.mesh.renderingGroupId = isOn ? GROUP_OVER_SCENERY : 0;
  }

  /** Adds a square, a cube or a dot, with its middle at a point. */
  add(point: Vec3, colour: number): void {
    if (this.shape === 'stroke') throw new Error('Strokes are added by addLine.');
    this.record(checkPoint('point', point), colour);
  }

  /** Adds strokes from each point to the next. */
  addLine(points: readonly Vec3[], colour: number): void {
    if (this.shape !== 'stroke') throw new Error('addLine needs marks of the shape "stroke".');
    for (const point of points) checkPoint('Each of points', point);
    for (let index = 1; index < points.length; index++) {
      this.record(points[index - 1], colour);
      this.record(points[index], colour);
    }
  }

  /** Adds a level circle of strokes. */
  addRing(centre: Vec3, radius: number, colour: number): void {
    checkPoint('centre', centre);
    checkNumber('radius', radius, 0);
    const corner = (side: number): Vec3 => along(centre, directionOf((2 * Math.PI * side) / RING_SIDES), radius);
    this.addLine(
      Array.from({ length: RING_SIDES + 1 }, (_, side) => corner(side)),
      colour,
    );
  }

  /** Replaces what is drawn by what has been added since the last call. */
  show(): void {
    const { mesh, shape, size } = this;
    const records = this.records.subarray(0, this.length);
    this.length = 0;
    if (mesh.isDisposed()) return;
    mesh.isVisible = records.length > 0;
    if (!mesh.isVisible) {
      mesh.geometry?.dispose();
      return;
    }
    const { positions, colours, indices, others } = geometryOf(shape, size, records);
    // Babylon would measure the new vertices by the old indices.
    mesh.releaseSubMeshes();
    mesh.setVerticesData(VertexBuffer.PositionKind, positions);
    mesh.setVerticesData(VertexBuffer.ColorKind, colours);
    if (others.length > 0) mesh.setVerticesData('other', others, false, 4);
    if (indices.length > 0) mesh.setIndices(indices);
    this.material.setFloat('size', size);
  }

  /** Forgets what has been added and not shown. */
  discard(): void {
    this.length = 0;
  }

  dispose(): void {
    this.mesh.dispose();
    this.material.dispose();
  }

  private record({ x, y, z }: Vec3, colour: number): void {
    if (this.length === this.records.length) this.records = grown(this.records, 2 * this.length);
    const { records, length } = this;
    records[length] = x;
    records[length + 1] = y;
    records[length + 2] = z;
    records[length + 3] = colour;
    this.length += RECORD_LENGTH;
  }
}

function createMaterial(scene: Scene, shape: MarkShape): ShaderMaterial {
  // The mesh gets new submeshes with each `show`, so the compiled shader is kept on the material instead.
  const storesEffectOnSubMeshes = false;
  const material = new ShaderMaterial(
    'marks',
    scene,
    { vertexSource: SHAPES[shape].vertexSource, fragmentSource: FRAGMENT },
    {
      attributes: ['position', 'color', ...(shape === 'stroke' ? ['other'] : [])],
      uniforms: ['worldView', 'projection', 'screen', 'size', 'opacity'],
      // Cubes have to hide each other, so they alone are opaque.
      needAlphaBlending: shape !== 'cube',
    },
    storesEffectOnSubMeshes,
  );
  material.backFaceCulling = false;
  material.doNotSerialize = true;
  if (shape === 'dot') material.fillMode = Material.PointFillMode;
  material.onBindObservable.add(() => {
    const engine = scene.getEngine();
    const scale = shape === 'stroke' ? engine.getHardwareScalingLevel() : 1;
    material.getEffect().setFloat2('screen', engine.getRenderWidth() * scale, engine.getRenderHeight() * scale);
  });
  return material;
}
