import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Marks } from 'hotfoot/debug';
import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import { cssOf } from '../../overlays/colours.ts';
import type { Stage } from '../level-view.ts';

export const TRIP_COLOURS = { cube: 0xff5fb4, cell: 0x12c94b, start: 0xffffff, selectedStart: 0xb3122e } as const;

const CUBE = { size: 0.62, height: 1.25, bob: 0.1, bobsASecond: 0.4, radiansASecond: 0.9 };
const RING_RADIUS = 0.6;

/** The two ends of each trip: a ring at the start, and a pink cube over a green cell. */
export class TripMarkers {
  private readonly cube: Mesh;
  private readonly cell: Marks;
  private readonly rings: Marks;
  private readonly game: LabGame;

  constructor({ scene, game, environment }: Stage<LabGame>) {
    const material = new StandardMaterial('target', scene);
    const pink = Color3.FromHexString(cssOf(TRIP_COLOURS.cube));
    material.diffuseColor = pink.scale(0.85);
    material.emissiveColor = pink.scale(0.25);
    material.specularColor = Color3.Black();
    this.game = game;
    this.cube = CreateBox('target', { size: CUBE.size }, scene);
    this.cube.material = material;
    environment.addShadowCaster(this.cube);
    this.cell = new Marks(scene, { shape: 'square', size: game.navigation.cells.size });
    this.rings = new Marks(scene, { shape: 'stroke', size: 3 });
  }

  update(): void {
    const { target, seekers, player, seconds } = this.game;
    const bob = CUBE.bob * Math.sin(2 * Math.PI * CUBE.bobsASecond * seconds);
    this.cube.position.set(target.x, target.y + CUBE.height + bob, target.z);
    this.cube.rotation.y = CUBE.radiansASecond * seconds;
    this.cell.add(target, TRIP_COLOURS.cell);
    this.cell.show();
    for (const seeker of seekers) {
      this.rings.addRing(
        seeker.start,
        RING_RADIUS,
        seeker === player ? TRIP_COLOURS.selectedStart : TRIP_COLOURS.start,
      );
    }
    this.rings.show();
  }
}
