import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import { Material } from '@babylonjs/core/Materials/material.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Vec3 } from 'hotfoot/math';
import { grown } from '../../../core/typed-arrays.ts';
import { FRAGMENT } from './shaders.ts';
import { SHAPES, type Shape } from './shapes.ts';

/** From the bottom up: where marks overlap, the later layer shows. */
const LAYERS = ['grid', 'search', 'reach', 'links', 'route', 'top'] as const;

export interface MarkStyle {
  readonly shape: keyof typeof SHAPES;
  readonly layer: (typeof LAYERS)[number];
  /** In metres; for strokes, in CSS pixels. */
  readonly size: number;
  readonly opacity?: number;
}

const INITIAL_CAPACITY = 256;
/** Marks show through this many metres of scenery: enough for a flat square on stairs, or a cell just inside a wall. */
const PULL = 0.3;
/** Babylon clears the depth buffer before it draws this group. */
const GROUP_OVER_SCENERY = 1;

/**
 * Any number of like marks, in one draw call. Colours are numbers such as 0xff0000. What is added stays off the
 * screen until `show`, so a large set can be written over several frames while the old one is still drawn.
 */
export class Marks {
  private readonly shape: Shape;
  private readonly stride: number;
  private readonly mesh: Mesh;
  private readonly material: ShaderMaterial;
  private numbers: Float32Array;
  private length = 0;
  private buffer: Buffer | undefined;

  constructor(
    scene: Scene,
    private readonly style: MarkStyle,
  ) {
    this.shape = SHAPES[style.shape];
    this.stride = Object.values(this.shape.attributes).reduce((sum, width) => sum + width);
    this.numbers = new Float32Array(INITIAL_CAPACITY * this.stride);
    this.material = this.createMaterial(scene);
    this.mesh = this.createMesh(scene);
    this.resize(style.size);
  }

  add(x: number, y: number, z: number, colour: number): void {
    if (this.length === this.numbers.length) this.numbers = grown(this.numbers, 2 * this.length);
    const { numbers, length } = this;
    numbers[length] = x;
    numbers[length + 1] = y;
    numbers[length + 2] = z;
    numbers[length + 3] = colour;
    this.length += this.stride;
  }

  /** `points` holds three coordinates for each. */
  addAll(points: ArrayLike<number>, colour: number): void {
    for (let at = 0; at < points.length; at += 3) this.add(points[at], points[at + 1], points[at + 2], colour);
  }

  /** For strokes only. */
  addLine(points: readonly Vec3[], colour: number): void {
    for (let index = 1; index < points.length; index++) {
      const from = points[index - 1];
      const to = points[index];
      this.add(from.x, from.y, from.z, colour);
      this.numbers[this.length - 3] = to.x;
      this.numbers[this.length - 2] = to.y;
      this.numbers[this.length - 1] = to.z;
    }
  }

  /** Replaces what is drawn by what has been added since the last call. */
  show(): void {
    const { mesh, shape } = this;
    const count = this.length / this.stride;
    this.length = 0;
    mesh.isVisible = count > 0;
    if (count === 0) return;
    if (this.buffer?.getData() === this.numbers) this.buffer.update(this.numbers);
    else this.bindBuffer();
    if (shape.geometry) {
      mesh.forcedInstanceCount = count;
    } else {
      mesh.releaseSubMeshes();
      new SubMesh(0, 0, count, 0, count, mesh, undefined, false).setBoundingInfo(mesh.getBoundingInfo());
    }
  }

  /** Forgets what has been added and not shown. */
  discard(): void {
    this.length = 0;
  }

  resize(size: number): void {
    this.material.setFloat('size', size);
  }

  showThroughScenery(isOn: boolean): void {
    this.mesh.renderingGroupId = isOn ? GROUP_OVER_SCENERY : 0;
  }

  dispose(): void {
    this.mesh.dispose();
    this.material.dispose();
    this.buffer?.dispose();
  }

  private bindBuffer(): void {
    const { mesh, shape } = this;
    const outgrown = this.buffer;
    this.buffer = new Buffer(mesh.getEngine(), this.numbers, true, this.stride, false, shape.geometry !== undefined);
    let offset = 0;
    for (const [name, width] of Object.entries(shape.attributes)) {
      mesh.setVerticesBuffer(this.buffer.createVertexBuffer(name, offset, width));
      offset += width;
    }
    outgrown?.dispose();
  }

  private createMaterial(scene: Scene): ShaderMaterial {
    const { shape, style } = this;
    const material = new ShaderMaterial(
      'marks',
      scene,
      { vertexSource: shape.vertexSource, fragmentSource: FRAGMENT },
      {
        attributes: [...new Set(['position', ...Object.keys(shape.attributes)])],
        uniforms: ['view', 'projection', 'screen', 'size', 'pull', 'opacity'],
        // Cubes have to hide each other, so they alone are opaque.
        needAlphaBlending: style.shape !== 'cube',
      },
    );
    material.backFaceCulling = false;
    material.setFloat('pull', PULL).setFloat('opacity', style.opacity ?? 1);
    if (!shape.geometry) material.fillMode = Material.PointFillMode;
    material.onBindObservable.add(() => {
      const engine = scene.getEngine();
      const scale = style.shape === 'stroke' ? engine.getHardwareScalingLevel() : 1;
      material.getEffect().setFloat2('screen', engine.getRenderWidth() * scale, engine.getRenderHeight() * scale);
    });
    return material;
  }

  private createMesh(scene: Scene): Mesh {
    const { geometry } = this.shape;
    const mesh = new Mesh(`${this.style.layer} ${this.style.shape}s`, scene);
    mesh.setVerticesData('position', geometry?.positions ?? [0, 0, 0]);
    if (geometry) mesh.setIndices(geometry.indices);
    mesh.isUnIndexed = !geometry;
    mesh.material = this.material;
    mesh.alphaIndex = LAYERS.indexOf(this.style.layer);
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.isPickable = false;
    mesh.isVisible = false;
    mesh.applyFog = false;
    return mesh;
  }
}
