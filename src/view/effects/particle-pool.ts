import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { set, type Vec3, vec3 } from 'hotfoot/math';
import { ATTRIBUTE_FLOATS, InstanceBatch, MATRIX_FLOATS } from './instance-batch.ts';
import { createSpriteTexture, type Sprite } from './sprites.ts';

/** Channels from 0 to 1. Babylon's Color3 fits this shape. */
export interface Colour {
  readonly r: number;
  readonly g: number;
  readonly b: number;
}

/** How a kind of particle starts and behaves. Metres and seconds. */
export interface ParticleStyle {
  readonly seconds: number;
  readonly startSize: number;
  readonly endSize: number;
  readonly opacity: number;
  /** How far from the source it starts. */
  readonly scatter: number;
  readonly outwardSpeed: number;
  readonly upwardSpeed: number;
  readonly gravity: number;
  /** The rate at which the air slows it. */
  readonly drag: number;
  /** In radians a second. */
  readonly spin: number;
}

interface Particle {
  style: ParticleStyle;
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** Red, green and blue, as x, y and z. */
  readonly tint: Vec3;
  scale: number;
  angle: number;
  /** From 0 at birth to 1 at death. */
  age: number;
}

const CAPACITY = 256;
const FULL_TURN = 2 * Math.PI;
const NO_CAMERA = Matrix.Identity();

/** Sprites of one texture, in one draw call. Dead particles are reused, and a full pool ignores new ones. */
export class ParticlePool {
  private readonly mesh: Mesh;
  private readonly batch: InstanceBatch;
  /** The living come first. */
  private readonly particles: Particle[] = [];
  private living = 0;

  constructor(
    private readonly scene: Scene,
    sprite: Sprite,
  ) {
    const material = new StandardMaterial('particles', scene);
    material.disableLighting = true;
    material.emissiveColor = Color3.White();
    material.opacityTexture = createSpriteTexture(scene, sprite);
    material.backFaceCulling = false;
    this.mesh = CreatePlane('particles', {}, scene);
    this.mesh.material = material;
    this.mesh.hasVertexAlpha = true;
    this.mesh.isPickable = false;
    this.batch = new InstanceBatch(this.mesh, 'color', CAPACITY);
  }

  emit(style: ParticleStyle, source: Vec3, colour: Colour, scale: number): void {
    if (this.living === CAPACITY) return;
    this.particles[this.living] ??= {
      style,
      position: vec3(),
      velocity: vec3(),
      tint: vec3(),
      scale,
      angle: 0,
      age: 0,
    };
    const particle = this.particles[this.living++];
    const angle = Math.random() * FULL_TURN;
    const x = Math.sin(angle) * scale * between(0.4, 1);
    const z = Math.cos(angle) * scale * between(0.4, 1);
    const shade = between(0.8, 1.1);
    set(particle.position, source.x + x * style.scatter, source.y + style.startSize / 2, source.z + z * style.scatter);
    set(particle.velocity, x * style.outwardSpeed, between(0.3, 1) * style.upwardSpeed, z * style.outwardSpeed);
    set(particle.tint, colour.r * shade, colour.g * shade, colour.b * shade);
    particle.style = style;
    particle.scale = scale * between(0.6, 1.2);
    particle.angle = angle;
    particle.age = 0;
  }

  update(seconds: number): void {
    const { particles } = this;
    for (let index = this.living - 1; index >= 0; index--) {
      const particle = particles[index];
      move(particle, seconds);
      if (particle.age < 1) continue;
      particles[index] = particles[--this.living];
      particles[this.living] = particle;
    }
    const camera = this.scene.activeCamera?.getWorldMatrix() ?? NO_CAMERA;
    for (let index = 0; index < this.living; index++) this.write(index, camera);
    this.batch.draw(this.living);
  }

  dispose(): void {
    this.mesh.dispose(false, true);
  }

  /** Lays a sprite in the plane of the camera's right and up axes. */
  private write(index: number, { m: camera }: Matrix): void {
    const { style, position, tint, scale, angle, age } = this.particles[index];
    const { matrices, attributes } = this.batch;
    const size = scale * (style.startSize + (style.endSize - style.startSize) * age);
    const sin = Math.sin(angle) * size;
    const cos = Math.cos(angle) * size;
    const at = index * MATRIX_FLOATS;
    for (let axis = 0; axis < 3; axis++) {
      matrices[at + axis] = camera[axis] * cos + camera[4 + axis] * sin;
      matrices[at + 4 + axis] = camera[4 + axis] * cos - camera[axis] * sin;
      matrices[at + 8 + axis] = camera[8 + axis];
    }
    matrices[at + 12] = position.x;
    matrices[at + 13] = position.y;
    matrices[at + 14] = position.z;
    matrices[at + 15] = 1;
    const colourAt = index * ATTRIBUTE_FLOATS;
    attributes[colourAt] = tint.x;
    attributes[colourAt + 1] = tint.y;
    attributes[colourAt + 2] = tint.z;
    attributes[colourAt + 3] = style.opacity * (1 - age * age);
  }
}

function between(low: number, high: number): number {
  return low + (high - low) * Math.random();
}

function move(particle: Particle, seconds: number): void {
  const { style, position, velocity } = particle;
  const kept = Math.exp(-style.drag * seconds);
  velocity.x *= kept;
  velocity.y = velocity.y * kept - style.gravity * seconds;
  velocity.z *= kept;
  position.x += velocity.x * seconds;
  position.y += velocity.y * seconds;
  position.z += velocity.z * seconds;
  particle.angle += style.spin * seconds;
  particle.age += seconds / style.seconds;
}
