import { Material } from '@babylonjs/core/Materials/material.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import { linearToSrgb } from '../../../babylon/levels/colour.ts';
import type { LevelFile, LevelPart } from '../../../babylon/levels/level-file.ts';
import { merged } from '../../../babylon/levels/parts.ts';
import type { Environment } from '../../scenery/environment.ts';
import { desertMeshes } from './desert-look.ts';
import type { PaintBox } from './paint-box.ts';

/** Draws a level's parts, in one mesh for each look: the file's own where it has one, and else the desert's. */
export class LevelMeshes {
  private readonly isPainted: boolean;

  constructor(
    private readonly environment: Environment,
    private readonly level: LevelFile,
    private readonly paints: PaintBox,
  ) {
    this.isPainted = paints.isPainted(level.parts);
  }

  draw(parts: readonly LevelPart[]): Mesh[] {
    const bare: LevelPart[] = [];
    const byMaterial = new Map<Material, LevelPart[]>();
    for (const part of parts) {
      const material = this.isPainted && (part.paint ?? part.colours) && this.paints.materialFor(part.paint);
      if (!material) bare.push(part);
      else if (!byMaterial.get(material)?.push(part)) byMaterial.set(material, [part]);
    }
    const meshes = [
      ...desertMeshes(this.environment.materials, bare, this.level.bounds.min.y),
      ...Array.from(byMaterial, ([material, painted]) => paintedMesh(material, painted.map(withNormals))),
    ];
    for (const mesh of meshes) mesh.receiveShadows = true;
    return meshes;
  }
}

function paintedMesh(material: Material, parts: LevelPart[]): Mesh {
  const { positions, indices } = merged(parts);
  const joined = (attribute: 'normals' | 'uvs' | 'colours', width: number): Float32Array | undefined => {
    if (!parts.some((part) => part[attribute])) return undefined;
    const values = new Float32Array((positions.length / 3) * width).fill(1);
    let vertices = 0;
    for (const part of parts) {
      values.set(part[attribute] ?? [], vertices * width);
      vertices += part.positions.length / 3;
    }
    return values;
  };
  const colors = joined('colours', 4)?.map(linearToSrgb);
  const mesh = new Mesh(material.name, material.getScene());
  const data = { positions, indices, normals: joined('normals', 3), uvs: joined('uvs', 2), colors };
  Object.assign(new VertexData(), data).applyToMesh(mesh);
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  mesh.material = material;
  mesh.isPickable = false;
  return mesh;
}

/** A part without normals is shaded flat, so each triangle gets vertices of its own. */
function withNormals(part: LevelPart): LevelPart {
  if (part.normals) return part;
  const byCorner = (values: Float32Array, width: number): Float32Array =>
    new Float32Array(part.indices.length * width).map(
      (_, at) => values[width * part.indices[Math.floor(at / width)] + (at % width)],
    );
  const positions = byCorner(part.positions, 3);
  const indices = part.indices.map((_, corner) => corner);
  const normals = new Float32Array(positions.length);
  VertexData.ComputeNormals(positions, indices, normals, { useRightHandedSystem: true });
  return {
    ...part,
    positions,
    indices,
    normals,
    uvs: part.uvs && byCorner(part.uvs, 2),
    colours: part.colours && byCorner(part.colours, 4),
  };
}
