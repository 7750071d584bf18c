import { type Accessor, type Material, Primitive, type TextureInfo } from '@gltf-transform/core';
import type { PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import { LevelError, type LevelPart, type Paint } from '../level-file.ts';
import { quote } from '../text.ts';

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
const NEAREST_FILTER = 9728;

/** Turns primitives into parts, each once, however many nodes use it. */
export class PrimitiveReader {
  private readonly parts = new Map<Primitive, LevelPart | undefined>();
  private readonly paints = new Map<Material, Paint>();

  /** Undefined for points and lines. */
  read(primitive: Primitive, name: string): LevelPart | undefined {
    if (!this.parts.has(primitive)) this.parts.set(primitive, this.toPart(primitive, name));
    return this.parts.get(primitive);
  }

  private toPart(primitive: Primitive, name: string): LevelPart | undefined {
    const positions = floatsOf(primitive.getAttribute('POSITION'), 3);
    if (!positions) return undefined;
    const indices = trianglesOf(primitive, positions.length / 3);
    if (indices.length === 0) return undefined;
    if (!positions.every(Number.isFinite)) {
      throw new LevelError(`node ${quote(name)}: its mesh has a coordinate that is not a number`);
    }
    if (indices.some((index) => 3 * index >= positions.length)) {
      throw new LevelError(`node ${quote(name)}: its mesh uses a vertex that does not exist`);
    }
    const material = primitive.getMaterial();
    return {
      name,
      positions,
      indices,
      normals: floatsOf(primitive.getAttribute('NORMAL'), 3),
      colours: floatsOf(primitive.getAttribute('COLOR_0'), 4),
      uvs: uvsOf(primitive, material && textureInfoOf(material)),
      paint: material ? this.paintOf(material) : undefined,
    };
  }

  private paintOf(material: Material): Paint {
    const paint = this.paints.get(material) ?? toPaint(material);
    this.paints.set(material, paint);
    return paint;
  }
}

/** The accessor as plain floats, `width` an element. Quantized values are scaled, and a missing alpha is 1. */
function floatsOf(accessor: Accessor | null, width: number): Float32Array | undefined {
  if (!accessor) return undefined;
  const floats = new Float32Array(width * accessor.getCount());
  const element: number[] = [];
  for (let index = 0; index < accessor.getCount(); index++) {
    accessor.getElement(index, element);
    for (let axis = 0; axis < width; axis++) floats[width * index + axis] = element[axis] ?? 1;
  }
  return floats;
}

function trianglesOf(primitive: Primitive, vertices: number): Uint32Array {
  const listed = primitive.getIndices()?.getArray();
  const order = listed ? Uint32Array.from(listed) : new Uint32Array(vertices).map((_, vertex) => vertex);
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return order.subarray(0, order.length - (order.length % 3));
  if (mode !== TRIANGLE_STRIP && mode !== TRIANGLE_FAN) return new Uint32Array();
  const indices = new Uint32Array(3 * Math.max(0, order.length - 2));
  for (let at = 0; at + 2 < order.length; at++) {
    const isOdd = at % 2 === 1;
    if (mode === TRIANGLE_FAN) indices.set([order[0], order[at + 1], order[at + 2]], 3 * at);
    else indices.set([order[isOdd ? at + 1 : at], order[isOdd ? at : at + 1], order[at + 2]], 3 * at);
  }
  return indices;
}

function glossOf(material: Material): PBRSpecularGlossiness | null {
  return material.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
}

function textureInfoOf(material: Material): TextureInfo | null {
  return (
    glossOf(material)?.getDiffuseTextureInfo() ??
    material.getBaseColorTextureInfo() ??
    material.getEmissiveTextureInfo()
  );
}

function uvsOf(primitive: Primitive, texture: TextureInfo | null): Float32Array | undefined {
  if (!texture) return undefined;
  const transform = texture.getExtension<Transform>('KHR_texture_transform');
  const uvs = floatsOf(primitive.getAttribute(`TEXCOORD_${transform?.getTexCoord() ?? texture.getTexCoord()}`), 2);
  if (!uvs || !transform) return uvs;
  const [offset, scale, angle] = [transform.getOffset(), transform.getScale(), transform.getRotation()];
  for (let at = 0; at < uvs.length; at += 2) {
    const [u, v] = [uvs[at] * scale[0], uvs[at + 1] * scale[1]];
    uvs[at] = offset[0] + u * Math.cos(angle) + v * Math.sin(angle);
    uvs[at + 1] = offset[1] - u * Math.sin(angle) + v * Math.cos(angle);
  }
  return uvs;
}

function toPaint(material: Material): Paint {
  const gloss = glossOf(material);
  const [red, green, blue, opacity] = gloss?.getDiffuseFactor() ?? material.getBaseColorFactor();
  const image = (gloss?.getDiffuseTexture() ?? material.getBaseColorTexture())?.getImage();
  const glowImage = material.getEmissiveTexture()?.getImage();
  const lacksGlowImage = glowImage?.length === 0;
  return {
    name: material.getName(),
    colour: [red, green, blue],
    opacity,
    alphaMode: material.getAlphaMode(),
    glow: lacksGlowImage ? [0, 0, 0] : material.getEmissiveFactor(),
    image: image?.length ? image : undefined,
    glowImage: glowImage?.length ? glowImage : undefined,
    isPixelated: textureInfoOf(material)?.getMagFilter() === NEAREST_FILTER,
  };
}
