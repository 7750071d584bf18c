import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Navigation } from 'hotfoot';
import type { Level, LevelObject } from 'hotfoot/levels';
import { clone, copy, lerp, type Vec3, vec3 } from 'hotfoot/math';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { PALETTE } from '../../scenery/palette.ts';
import type { LevelMeshes } from './level-meshes.ts';

const PAD = { radius: 0.7, height: 0.06 };

interface DrawnPlatform {
  readonly platform: LevelObject;
  readonly meshes: readonly Mesh[];
  /** Where it was on the last two ticks. */
  readonly previous: Vec3;
  readonly position: Vec3;
}

/** Draws a level's ladders, its platforms as they move, and a pad at each end of a link. */
export class FeaturesView {
  private readonly platforms: DrawnPlatform[];

  constructor(environment: Environment, level: Level, navigation: Navigation, meshes: LevelMeshes) {
    const still = [...level.tagged('ladder'), ...level.tagged('link')].flatMap(({ parts }) => parts);
    for (const mesh of meshes.draw(still)) environment.addStillShadowCaster(mesh);
    drawPads(environment, level, navigation);
    this.platforms = level.tagged('platform').map((platform) => {
      const drawn = meshes.draw(platform.parts);
      for (const mesh of drawn) environment.addShadowCaster(mesh);
      const { position } = platform.node;
      return { platform, meshes: drawn, previous: clone(position), position: clone(position) };
    });
  }

  afterTick(): void {
    for (const { platform, previous, position } of this.platforms) {
      copy(previous, position);
      copy(position, platform.node.position);
    }
  }

  /** Between ticks, as its riders are drawn. A platform's meshes are built where its first stop is. */
  update(blend: number): void {
    for (const { platform, meshes, previous, position } of this.platforms) {
      const { x, y, z } = platform.tag.position;
      for (const mesh of meshes) {
        lerp(mesh.position, previous, position, blend);
        mesh.position.addInPlaceFromFloats(-x, -y, -z);
      }
    }
  }
}

/** Gold where the link can be taken, and stone where it only ends. */
function drawPads({ materials }: Environment, level: Level, { probe }: Navigation): void {
  const links = [...(level.features?.links ?? [])];
  if (links.length === 0) return;
  const pads = new Batch();
  for (const [{ tag }, { from, to }] of links) {
    for (const end of [from, to]) {
      const floor = probe.ray(vec3(end.x, end.y + PAD.radius, end.z), vec3(end.x, level.file.bounds.min.y - 1, end.z));
      const colour = end === from || tag.isTwoWay ? PALETTE.gold : PALETTE.stone;
      pads.lathe(
        floor?.point ?? end,
        PAD.radius,
        PAD.height,
        [
          [1, 0],
          [0.9, 1],
          [0, 1],
        ],
        colour,
      );
    }
  }
  pads.toMesh('pads', materials.grains.plain);
}
