import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { meshChunk } from '../../core/world/blocks/chunk-mesh.ts';
import { srgbToLinear } from './colour.ts';
import { addLevel, type Level } from './level.ts';
import type { ImportOptions, LevelBlocks, LevelPart, LevelSource } from './level-file.ts';
import { relativeTo } from './level-object.ts';
import { Painter } from './painter.ts';
import { readLevel } from './read-level.ts';
import { sourceFromUrl } from './sources.ts';
import { isDrawn } from './tag.ts';

export interface LoadOptions extends ImportOptions {
  /** Whether the level gets meshes to look at, as it does by default. */
  draw?: boolean;
}

/** Reads a level file, by its address or from any source, into a scene with Havok. */
export async function loadLevel(
  scene: Scene,
  source: string | URL | LevelSource,
  options: LoadOptions = {},
): Promise<Level> {
  const isAddress = typeof source === 'string' || source instanceof URL;
  const level = addLevel(scene, await readLevel(isAddress ? await sourceFromUrl(source) : source, options));
  if (options.draw ?? true) await draw(level);
  return level;
}

async function draw({ root, file, objects, warnings }: Level): Promise<void> {
  const painter = await Painter.open(root.getScene(), file.parts);
  root.onDisposeObservable.addOnce(() => painter.dispose());
  warnings.push(...painter.warnings);
  const drawOn = (node: TransformNode, parts: readonly LevelPart[]): void => {
    for (const mesh of painter.draw(relativeTo(node, parts))) mesh.parent = node;
  };
  drawOn(
    root,
    file.parts.filter(({ tag }) => tag === undefined),
  );
  for (const { tag, node, parts } of objects) {
    if (isDrawn(tag)) drawOn(node, parts);
  }
  if (file.blocks) drawBlocks(root, file.blocks, painter);
}

/** One mesh for each chunk. After an edit, the chunks that it touches are drawn again before the next frame. */
function drawBlocks(root: TransformNode, blocks: LevelBlocks, painter: Painter): void {
  const { volume } = blocks.map;
  const meshes = new Map<number, TransformNode[]>();
  const stale = new Set<number>(new Array(volume.layout.count).keys());
  const redraw = (): void => {
    for (const chunk of stale) {
      for (const mesh of meshes.get(chunk) ?? []) mesh.dispose();
      const drawn = painter.draw(partsOfChunk(blocks, chunk));
      for (const mesh of drawn) mesh.parent = root;
      meshes.set(chunk, drawn);
    }
    stale.clear();
  };
  const stopListening = volume.onEdit(({ x, y, z, material }, replaced) => {
    if (material === replaced) return;
    // A block hides a face of each neighbour, which may lie in another chunk.
    for (const [nx, ny, nz] of [-1, 1].flatMap((by) => [
      [x + by, y, z],
      [x, y + by, z],
      [x, y, z + by],
    ])) {
      if (volume.contains(nx, ny, nz)) stale.add(volume.layout.chunkOf(nx, ny, nz));
    }
    stale.add(volume.layout.chunkOf(x, y, z));
  });
  const observer = root.getScene().onBeforeRenderObservable.add(redraw);
  root.onDisposeObservable.addOnce(() => {
    stopListening();
    observer.remove();
  });
  redraw();
}

function partsOfChunk({ map: { volume } }: LevelBlocks, chunk: number): LevelPart[] {
  const { positions, normals, indices, materials } = meshChunk(volume, chunk);
  if (indices.length === 0) return [];
  const colours = materials.flatMap((material) => {
    const colour = [...volume.materials[material].colour.map(srgbToLinear), 1];
    return [colour, colour, colour, colour].flat();
  });
  return [
    {
      name: 'blocks',
      positions: Float32Array.from(positions),
      normals: Float32Array.from(normals),
      colours: Float32Array.from(colours),
      indices: Uint32Array.from(indices),
    },
  ];
}
