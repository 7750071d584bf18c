import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { copy, lerp, vec3 } from 'hotfoot/math';
import { STONE_RADIUS } from '../../game/rules/stoning.ts';
import type { Frame, Stage } from '../levels/level-view.ts';
import { Batch } from '../scenery/batch.ts';
import { addFloorRing } from '../scenery/glow.ts';
import { PALETTE } from '../scenery/palette.ts';

const ROCK_RADIUS = 0.2;
const ROCK_SIDES = 5;
const ROCK = [
  [0, 0],
  [0.8, 0.15],
  [1, 0.6],
  [0.5, 1],
  [0, 1],
] as const;
const TUMBLE_RADIANS = 9;
/** The ring shrinks from this many times its size, so that the eye can time the landing. */
const FIRST_RING = 1.5;

/** Draws a thrown stone, and a ring where it will land. */
export class StoneView {
  private readonly rock: Mesh;
  private readonly ring: Mesh;

  constructor(private readonly stage: Stage) {
    const { materials } = stage.environment;
    const [rock, ring] = [new Batch(), new Batch()];
    rock.lathe(vec3(0, -ROCK_RADIUS, 0), ROCK_RADIUS, 2 * ROCK_RADIUS, ROCK, PALETTE.rock, ROCK_SIDES);
    addFloorRing(ring, STONE_RADIUS, PALETTE.slide);
    this.rock = rock.toMesh('stone', materials.grains.plain);
    this.ring = ring.toMesh('stone ring', materials.glow);
  }

  afterTick(): void {
    const { game, effects } = this.stage;
    for (const { kind, at } of game.events) {
      if (kind !== 'stone') continue;
      effects.burst(at, PALETTE.rock);
      effects.dust(at);
    }
  }

  update({ blend }: Frame): void {
    const { rock, ring } = this;
    const { stone } = this.stage.game;
    for (const mesh of [rock, ring]) mesh.setEnabled(stone?.progress !== undefined);
    if (stone?.progress === undefined) return;
    const size = FIRST_RING - (FIRST_RING - 1) * stone.progress;
    lerp(rock.position, stone.previous, stone.position, blend);
    rock.rotation.x = stone.progress * TUMBLE_RADIANS;
    copy(ring.position, stone.mark);
    ring.scaling.set(size, 1, size);
  }
}
