import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Triangles } from '../../core/world/geometry/triangles.ts';
import { formatOf, type LevelFormat } from './formats.ts';
import { type ImportOptions, type LevelContents, LevelError, type LevelFile, type LevelSource } from './level-file.ts';
import { checkFileSize } from './limits.ts';
import { measureLevel } from './measure.ts';
import { merged, transformedContents, uprighting } from './parts.ts';
import { isSolid } from './tag.ts';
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
  if (typeof source?.name !== 'string' || !ArrayBuffer.isView(source.bytes)) {
    throw new TypeError(
      'source must have a name and bytes, as sourceFromUrl, sourceFromFiles and sourceFromDisk give.',
    );
  }
  try {
    const { scale = 1, up = 'y' } = options;
    if (up !== 'y' && up !== 'z') throw new LevelError('up must be y or z', { advice: [{ option: 'up' }] });
    if (!(scale > 0 && Number.isFinite(scale)))
      throw new LevelError('the scale must be a number above 0', { advice: [{ option: 'scale' }] });
    const format = formatOf(source);
    checkFileSize(source.bytes.length);
    const read = await READERS[format]();
    const contents = placed(await read(source, options), options);
    return {
      ...contents,
      name: source.name,
      bounds: measureLevel(solidTrianglesOf(contents), contents.blocks),
    };
  } catch (error) {
    const cause = error instanceof LevelError ? error.message : `the file could not be read (${messageOf(error)})`;
    throw new LevelError(oneLine(`${source.name}: ${cause}.`), {
      cause: error,
      advice: error instanceof LevelError ? error.advice : [],
    });
  }
}

/** Everything that a body can touch, as one mesh. */
export function solidTrianglesOf({ parts }: LevelContents): Triangles {
  return merged(parts.filter((part) => isSolid(part.tag)));
}

function placed(contents: LevelContents, { scale = 1, up = 'y' }: ImportOptions): LevelContents {
  return transformedContents(contents, Matrix.Scaling(scale, scale, scale).multiply(uprighting(up)));
}
