import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Vec3 } from 'hotfoot/math';
import { Batch } from './batch.ts';
import type { Environment } from './environment.ts';
import { addFloorRing, addShaft } from './glow.ts';
import { PALETTE } from './palette.ts';

const RADIUS = 1.5;
const HEIGHT = 70;
const RISING_RINGS = 3;
const RING_CLIMB = 4;
/** The share of its width that the column has while the exit is shut. */
const SHUT_WIDTH = 0.15;

/** A ring on the floor under a thread of light, which swells into a column when the exit opens. */
export class ExitBeacon {
  private readonly base: Mesh;
  private readonly column: Mesh;
  private readonly rings: Mesh[];

  constructor(environment: Environment, floor: Vec3) {
    const { glow } = environment.materials;
    const [ring, column] = [new Batch(), new Batch()];
    addFloorRing(ring, RADIUS, PALETTE.exit.scale(0.7));
    for (const share of [0.15, 0.4, 0.7]) addShaft(column, RADIUS * share, [0, HEIGHT], PALETTE.exit.scale(0.2));
    this.base = ring.toMesh('exit', glow);
    this.base.position.set(floor.x, floor.y, floor.z);
    this.column = column.toMesh('exit column', glow);
    this.rings = Array.from({ length: RISING_RINGS }, () => ring.toMesh('exit ring', glow));
    for (const mesh of [this.column, ...this.rings]) mesh.parent = this.base;
    this.setOpen(false);

    environment.animate(this.base, (seconds) => {
      this.rings.forEach((mesh, index) => {
        const progress = (seconds / 2 + index / RISING_RINGS) % 1;
        mesh.position.y = progress * RING_CLIMB;
        mesh.visibility = 1 - progress;
      });
    });
  }

  setOpen(isOpen: boolean): void {
    this.column.scaling.x = this.column.scaling.z = isOpen ? 1 : SHUT_WIDTH;
    for (const ring of this.rings) ring.setEnabled(isOpen);
  }

  dispose(): void {
    this.base.dispose();
  }
}
