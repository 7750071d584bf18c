import { Material } from '@babylonjs/core/Materials/material.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { LevelPart, Paint } from '../../../babylon/levels/level-file.ts';
import { quote } from '../../../babylon/levels/text.ts';
import { LIGHT_SCALE } from '../../scenery/materials.ts';

const TRANSPARENCY = {
  OPAQUE: Material.MATERIAL_OPAQUE,
  MASK: Material.MATERIAL_ALPHATEST,
  BLEND: Material.MATERIAL_ALPHABLEND,
};
const PLAIN: Paint = { name: 'plain', colour: [1, 1, 1], opacity: 1, alphaMode: 'OPAQUE', glow: [0, 0, 0] };
/** Channels closer than this make a grey. */
const GREY_SPREAD = 0.01;

/** Turns a file's paints into materials. Paints that look the same share one, so that their parts can be merged. */
export class PaintBox {
  readonly warnings: string[] = [];
  private readonly bitmaps = new Map<Uint8Array, { id: number; bitmap?: ImageBitmap }>();
  private readonly materials = new Map<string, StandardMaterial>();

  private constructor(private readonly scene: Scene) {}

  static async open(scene: Scene, parts: readonly LevelPart[]): Promise<PaintBox> {
    const box = new PaintBox(scene);
    for (const { paint } of parts) {
      for (const image of [paint?.image, paint?.glowImage]) {
        if (!paint || !image || box.bitmaps.has(image)) continue;
        const blob = new Blob([new Uint8Array(image)]);
        const bitmap = await createImageBitmap(blob, { premultiplyAlpha: 'none' }).catch(() => undefined);
        if (!bitmap) box.warnings.push(`The browser cannot show a texture of the material ${quote(paint.name)}.`);
        box.bitmaps.set(image, { id: box.bitmaps.size, bitmap });
      }
    }
    return box;
  }

  /** Whether the parts have any look of their own. A single flat grey is only an exporter's default. */
  isPainted(parts: readonly LevelPart[]): boolean {
    const isPlain = ({ colours, paint = PLAIN }: LevelPart): boolean =>
      !colours && !this.bitmapOf(paint.image) && Math.max(...paint.colour) - Math.min(...paint.colour) < GREY_SPREAD;
    const greys = new Set(parts.flatMap(({ paint }) => (paint ? this.keyOf(paint) : [])));
    return greys.size > 1 || !parts.every(isPlain);
  }

  materialFor(paint: Paint = PLAIN): StandardMaterial {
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
      material.diffuseTexture.level = 1 / LIGHT_SCALE;
      material.diffuseColor.scaleInPlace(LIGHT_SCALE);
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
    return new Texture(`data:level-${this.scene.uid}-${id}`, this.scene, {
      buffer: bitmap,
      invertY: false,
      samplingMode,
    });
  }
}
