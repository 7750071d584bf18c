import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';

export const MATRIX_FLOATS = 16;
export const ATTRIBUTE_FLOATS = 4;

/** Thin instances that are written afresh in every frame: a matrix and one four-number attribute each. */
export class InstanceBatch {
  matrices: Float32Array;
  attributes: Float32Array;

  constructor(
    private readonly mesh: Mesh,
    private readonly attributeName: string,
    public capacity: number,
  ) {
    // Bounding instances that all move costs more than drawing them.
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    mesh.setEnabled(false);
    this.matrices = new Float32Array(capacity * MATRIX_FLOATS);
    this.attributes = new Float32Array(capacity * ATTRIBUTE_FLOATS);
    this.bind();
  }

  /** Doubles the capacity, and keeps what was written. */
  grow(): void {
    this.capacity *= 2;
    this.matrices = doubled(this.matrices);
    this.attributes = doubled(this.attributes);
    this.bind();
  }

  draw(count: number): void {
    // With no instances Babylon would draw the mesh itself.
    if (this.mesh.isEnabled(false) !== count > 0) this.mesh.setEnabled(count > 0);
    if (count === 0) return;
    this.mesh.thinInstanceCount = count;
    this.mesh.thinInstanceBufferUpdated('matrix');
    this.mesh.thinInstanceBufferUpdated(this.attributeName);
  }

  private bind(): void {
    this.mesh.thinInstanceSetBuffer('matrix', this.matrices, MATRIX_FLOATS, false);
    this.mesh.thinInstanceSetBuffer(this.attributeName, this.attributes, ATTRIBUTE_FLOATS, false);
  }
}

function doubled(numbers: Float32Array): Float32Array {
  const longer = new Float32Array(2 * numbers.length);
  longer.set(numbers);
  return longer;
}
