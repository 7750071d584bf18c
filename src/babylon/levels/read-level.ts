import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clone } from '../../core/vec3.ts';
import type { Triangles } from '../../core/world/geometry/triangles.ts';
import { formatOf, type LevelFormat } from './formats.ts';
import { type ImportOptions, type LevelContents, LevelError, type LevelFile, type LevelSource } from './level-file.ts';
import { checkFileSize } from './limits.ts';
import { measureLevel } from './measure.ts';
import { merged, transformed, uprighting } from './parts.ts';
import { isSolid } from './tags.ts';
import { messageOf, oneLine } from './text.ts';

/** Gives parts and tags as the file has them, and blocks already scaled and upright. */
type Reader = (source: LevelSource, options: ImportOptions) => Promise<LevelContents>;

// Loaded on demand, so that an OBJ does not wait for the glTF decoders.
const READERS: Record<LevelFormat, () => Promise<Reader>> = {
  '.obj': async () => (await import('./obj/read-obj.ts')).readObj,
  '.glb': async () => (await import('./gltf/read-gltf.ts')).readGlb,
  '.gltf': async () => (await import('./gltf/read-gltf.ts')).readGltf,
  '.vox': async () => (await import('./vox/read-vox.ts')).readVox,
};

/**
 * Reads a level, in Node or a browser. Any fault becomes a `LevelError` of one line that starts with the file's name.
 */
export async function readLevel(source: LevelSource, options: ImportOptions = {}): Promise<LevelFile> {
  try {
    const { scale = 1 } = options;
    if (!(scale > 0 && Number.isFinite(scale))) throw new LevelError('the scale must be a number above 0');
    const format = formatOf(source);
    checkFileSize(source.bytes.length);
    const read = await READERS[format]();
    const contents = placed(await read(source, options), options);
    return { ...contents, name: source.name, bounds: measureLevel(solidTrianglesOf(contents), contents.blocks) };
  } catch (error) {
    const cause = error instanceof LevelError ? error.message : `the file could not be read (${messageOf(error)})`;
    throw new LevelError(oneLine(`${source.name}: ${cause}.`), { cause: error });
  }
}

/** Everything that a body can touch, as one mesh. */
export function solidTrianglesOf({ parts }: LevelContents): Triangles {
  return merged(parts.filter((part) => isSolid(part.tag)));
}

function placed(contents: LevelContents, { scale = 1, up = 'y' }: ImportOptions): LevelContents {
  const matrix = Matrix.Scaling(scale, scale, scale).multiply(uprighting(up));
  for (const tag of contents.tags) {
    const { x, y, z } = tag.position;
    tag.position = clone(Vector3.TransformCoordinates(new Vector3(x, y, z), matrix));
  }
  return { ...contents, parts: contents.parts.map((part) => transformed(part, matrix)) };
}
