import { Material } from '@babylonjs/core/Materials/material.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import { UniqueIdGenerator } from '@babylonjs/core/Misc/uniqueIdGenerator.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { linearToSrgb } from './colour.ts';
import type { LevelPart, Paint } from './level-file.ts';
import { merged } from './parts.ts';
import { quote } from './text.ts';

const TRANSPARENCY = {
  OPAQUE: Material.MATERIAL_OPAQUE,
  MASK: Material.MATERIAL_ALPHATEST,
  BLEND: Material.MATERIAL_ALPHABLEND,
};
const PLAIN: Paint = { name: 'plain', colour: [1, 1, 1], opacity: 1, alphaMode: 'OPAQUE', glow: [0, 0, 0] };
/** Channels closer than this make a grey. */
const GREY_SPREAD = 0.01;

/** Draws a level's parts with the file's own colours and textures. Paints that look the same share a material. */
export class Painter {
  /** The textures that cannot be shown. One line each. */
  readonly warnings: string[] = [];
  private readonly bitmaps = new Map<Uint8Array, { id: number; bitmap?: ImageBitmap }>();
  private readonly materials = new Map<string, StandardMaterial>();

  /** Babylon shares textures of one address, so each painter needs its own. */
  private readonly id = UniqueIdGenerator.UniqueId;

  private constructor(private readonly scene: Scene) {}

  /** Decodes the textures of all the parts that may be drawn. Without a browser, textures are left out. */
  static async open(scene: Scene, parts: readonly LevelPart[]): Promise<Painter> {
    const painter = new Painter(scene);
    if (typeof createImageBitmap === 'undefined') return painter;
    for (const { paint } of parts) {
      for (const image of [paint?.image, paint?.glowImage]) {
        if (!paint || !image || painter.bitmaps.has(image)) continue;
        const blob = new Blob([new Uint8Array(image)]);
        const bitmap = await createImageBitmap(blob, { premultiplyAlpha: 'none' }).catch(() => undefined);
        if (!bitmap) painter.warnings.push(`The browser cannot show a texture of the material ${quote(paint.name)}.`);
        painter.bitmaps.set(image, { id: painter.bitmaps.size, bitmap });
      }
    }
    return painter;
  }

  /** Whether the parts have any look of their own. A single flat grey is only an exporter's default. */
  isPainted(parts: readonly LevelPart[]): boolean {
    const isPlain = ({ colours, paint = PLAIN }: LevelPart): boolean =>
      !colours && !this.bitmapOf(paint.image) && Math.max(...paint.colour) - Math.min(...paint.colour) < GREY_SPREAD;
    const greys = new Set(parts.flatMap(({ paint }) => (paint ? this.keyOf(paint) : [])));
    return greys.size > 1 || !parts.every(isPlain);
  }

  /** One mesh for each material. */
  draw(parts: readonly LevelPart[]): Mesh[] {
    const byMaterial = new Map<Material, LevelPart[]>();
    for (const part of parts) {
      const material = this.materialFor(part.paint);
      if (!byMaterial.get(material)?.push(part)) byMaterial.set(material, [part]);
    }
    return Array.from(byMaterial, ([material, painted]) => paintedMesh(material, painted.map(withNormals)));
  }

  /** Disposes of the materials and their textures, but not of the meshes. */
  dispose(): void {
    for (const material of this.materials.values()) material.dispose(false, true);
    this.materials.clear();
  }

  private materialFor(paint: Paint = PLAIN): StandardMaterial {
    const key = this.keyOf(paint);
    const material = this.materials.get(key) ?? this.createMaterial(paint);
    this.materials.set(key, material);
    return material;
  }

  private bitmapOf(image: Uint8Array | undefined): ImageBitmap | undefined {
    return image && this.bitmaps.get(image)?.bitmap;
  }

  private keyOf({ name: _, image, glowImage, ...look }: Paint): string {
    return JSON.stringify([look, image && this.bitmaps.get(image)?.id, glowImage && this.bitmaps.get(glowImage)?.id]);
  }

  private createMaterial(paint: Paint): StandardMaterial {
    const material = new StandardMaterial(paint.name, this.scene);
    material.diffuseColor = new Color3(...paint.colour).toGammaSpace();
    material.specularColor = Color3.Black();
    material.transparencyMode = TRANSPARENCY[paint.alphaMode];
    if (paint.alphaMode === 'BLEND') material.alpha = paint.opacity;
    // Bodies collide with both sides of a face, so both are shown.
    material.backFaceCulling = false;
    material.twoSidedLighting = true;
    material.diffuseTexture = this.createTexture(paint.image, paint);
    if (material.diffuseTexture) {
      material.diffuseTexture.hasAlpha = material.useAlphaFromDiffuseTexture = paint.alphaMode !== 'OPAQUE';
    }
    material.emissiveTexture = this.createTexture(paint.glowImage, paint);
    material.useEmissiveAsIllumination = true;
    if (!paint.glowImage) material.emissiveColor = new Color3(...paint.glow).toGammaSpace();
    return material;
  }

  private createTexture(image: Uint8Array | undefined, { isPixelated }: Paint): Texture | null {
    const { id, bitmap } = (image && this.bitmaps.get(image)) ?? {};
    if (!bitmap) return null;
    const samplingMode = isPixelated ? Texture.NEAREST_LINEAR_MIPLINEAR : Texture.TRILINEAR_SAMPLINGMODE;
    return new Texture(`data:level-${this.id}-${id}`, this.scene, {
      buffer: bitmap,
      invertY: false,
      samplingMode,
    });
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
  mesh.sideOrientation = mesh.getScene().useRightHandedSystem
    ? Material.CounterClockWiseSideOrientation
    : Material.ClockWiseSideOrientation;
  mesh.material = material;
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
