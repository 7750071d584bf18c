import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { LevelFile, LevelPart, Painter } from 'hotfoot/levels';
import type { Environment } from '../../scenery/environment.ts';
import { LIGHT_SCALE } from '../../scenery/materials.ts';
import { desertMeshes } from './desert-look.ts';

/** Draws a level's parts, in one mesh for each look: the file's own where it has one, and else the desert's. */
export class LevelMeshes {
  private readonly isPainted: boolean;

  constructor(
    private readonly environment: Environment,
    private readonly level: LevelFile,
    private readonly painter: Painter,
  ) {
    this.isPainted = painter.isPainted(level.parts);
  }

  draw(parts: readonly LevelPart[]): Mesh[] {
    const isBare = ({ paint, colours }: LevelPart): boolean => !this.isPainted || !(paint ?? colours);
    const painted = this.painter.draw(parts.filter((part) => !isBare(part)));
    for (const mesh of painted) {
      mesh.isPickable = false;
      scaleLight(mesh);
    }
    const meshes = [
      ...desertMeshes(this.environment.materials, parts.filter(isBare), this.level.bounds.min.y),
      ...painted,
    ];
    for (const mesh of meshes) mesh.receiveShadows = true;
    return meshes;
  }
}

/** Keeps the sun from bleaching a texture. Meshes share materials, so one that is scaled already is left alone. */
function scaleLight({ material }: Mesh): void {
  if (!(material instanceof StandardMaterial) || material.diffuseTexture?.level !== 1) return;
  material.diffuseTexture.level = 1 / LIGHT_SCALE;
  material.diffuseColor.scaleInPlace(LIGHT_SCALE);
}
