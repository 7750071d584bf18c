import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Body, Hit, Probe } from 'hotfoot';
import { length2d, lerp, set, vec3 } from 'hotfoot/math';
import { ATTRIBUTE_FLOATS, InstanceBatch, MATRIX_FLOATS } from '../effects/instance-batch.ts';
import { createSpriteTexture, disc } from '../effects/sprites.ts';

const FIRST_CAPACITY = 16;
const SHADE = new Color3(0.14, 0.08, 0.12);
const OPACITY = 0.5;
/** The floor is looked for from this far above the feet, down to where the shadow has faded away. */
const KNEE_HEIGHT = 0.4;
const FADE_METRES = 9;
/** Spawns and the seams of floors both lie on round numbers, and a ray down a seam hits neither side. */
const OFF_SEAM = 0.003;
/** Clears rugs and the like, which are drawn just above their floor. */
const LIFT = 0.04;
/** A surface whose normal rises less than this is a wall. */
const LEAST_RISE = 0.5;

/** A dark spot on the floor straight below each body, which shows where a jump will land. One draw call in all. */
export class BlobShadows {
  readonly mesh: Mesh;
  private readonly batch: InstanceBatch;
  private readonly from = vec3();
  private readonly to = vec3();
  private count = 0;

  constructor(scene: Scene) {
    const material = new StandardMaterial('blob shadows', scene);
    material.disableLighting = true;
    material.emissiveColor = SHADE;
    material.opacityTexture = createSpriteTexture(scene, disc);
    material.backFaceCulling = false;
    this.mesh = CreatePlane('blob shadows', {}, scene);
    this.mesh.material = material;
    this.mesh.hasVertexAlpha = true;
    this.mesh.isPickable = false;
    // Before dust and whatever else is translucent, since those are above the floor.
    this.mesh.alphaIndex = 0;
    this.batch = new InstanceBatch(this.mesh, 'color', FIRST_CAPACITY);
  }

  /** `blend` runs from 0 at the body's `previous` to 1 at its `position`. `width` is in metres. */
  add(probe: Probe, body: Body, blend: number, width: number): void {
    const { from, to, batch } = this;
    lerp(from, body.previous, body.position, blend);
    set(from, from.x + OFF_SEAM, from.y + KNEE_HEIGHT, from.z + OFF_SEAM);
    const floor = probe.ray(from, set(to, from.x, from.y - FADE_METRES, from.z));
    if (!floor || floor.normal.y < LEAST_RISE) return;
    if (this.count === batch.capacity) batch.grow();
    layOn(floor, width, batch.matrices, this.count * MATRIX_FLOATS);
    const colourAt = this.count * ATTRIBUTE_FLOATS;
    batch.attributes.fill(1, colourAt, colourAt + 3);
    batch.attributes[colourAt + 3] = OPACITY * (1 - floor.fraction);
    this.count++;
  }

  /** Draws what was added since the last flush. */
  flush(): void {
    this.batch.draw(this.count);
    this.count = 0;
  }
}

/** Writes the matrix that turns a plane's X and Y along the floor, and its Z along the floor's normal. */
function layOn({ point, normal }: Hit, width: number, matrices: Float32Array, at: number): void {
  const { x, y, z } = normal;
  const scale = width / length2d(x, y);
  matrices[at] = y * scale;
  matrices[at + 1] = -x * scale;
  matrices[at + 4] = z * x * scale;
  matrices[at + 5] = z * y * scale;
  matrices[at + 6] = -(x * x + y * y) * scale;
  matrices[at + 8] = x;
  matrices[at + 9] = y;
  matrices[at + 10] = z;
  matrices[at + 12] = point.x;
  matrices[at + 13] = point.y + LIFT;
  matrices[at + 14] = point.z;
  matrices[at + 15] = 1;
}
