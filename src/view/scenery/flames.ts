import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { type Vec3, vec3 } from 'hotfoot/math';
import { Batch } from './batch.ts';
import type { Environment } from './environment.ts';
import { addHalo } from './glow.ts';
import type { Lamp } from './lamplight.ts';
import { noise } from './noise.ts';
import { PALETTE } from './palette.ts';

const MATRIX_SIZE = 16;
const FLICKERS_PER_SECOND = 9;

export function tongue(size: number): Vec3[] {
  const outline = [
    [0, -0.05],
    [0.26, 0.1],
    [0.3, 0.34],
    [0.04, 1],
    [-0.3, 0.34],
    [-0.26, 0.1],
  ];
  return outline.map(([x, y]) => vec3(x * size, y * size, 0));
}

function torchFlame({ materials }: Environment): Mesh {
  const batch = new Batch();
  addHalo(batch, vec3(0, 0.2, 0), 0.85, PALETTE.flame.scale(0.6));
  batch.polygon(tongue(0.6), PALETTE.flame);
  batch.polygon(tongue(0.36), PALETTE.sunGlow);
  return batch.toMesh('flames', materials.glow);
}

/** The glow round lamps, all in one draw call. */
export function createHalos(environment: Environment, lamps: readonly Lamp[]): Mesh {
  const batch = new Batch();
  addHalo(batch, vec3(), 0.8, PALETTE.flame.scale(0.42));
  const places = lamps.map(({ position }) => position);
  return createFlames(environment, places, batch.toMesh('halos', environment.materials.glow));
}

/** Flickering fires, all in one draw call. `mesh` is one flame in the XY plane. */
export function createFlames(
  environment: Environment,
  places: readonly Vec3[],
  mesh: Mesh = torchFlame(environment),
): Mesh {
  const matrices = new Float32Array(places.length * MATRIX_SIZE);
  mesh.thinInstanceSetBuffer('matrix', matrices, MATRIX_SIZE, false);
  mesh.alwaysSelectAsActiveMesh = true;

  const [matrix, scale, turn, position] = [new Matrix(), new Vector3(), new Quaternion(), new Vector3()];
  environment.animate(mesh, (seconds) => {
    const eye = environment.scene.activeCamera?.globalPosition ?? Vector3.ZeroReadOnly;
    places.forEach(({ x, y, z }, index) => {
      const flicker = noise(seconds * FLICKERS_PER_SECOND, index) - 0.5;
      Quaternion.RotationYawPitchRollToRef(Math.atan2(eye.x - x, eye.z - z), 0, flicker * 0.2, turn);
      Matrix.ComposeToRef(scale.set(1 - flicker * 0.2, 1 + flicker * 0.4, 1), turn, position.set(x, y, z), matrix);
      matrix.copyToArray(matrices, index * MATRIX_SIZE);
    });
    mesh.thinInstanceBufferUpdated('matrix');
  });
  return mesh;
}
