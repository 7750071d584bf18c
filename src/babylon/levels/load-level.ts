import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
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
  const { map } = blocks;
  const meshes = new Map<number, TransformNode[]>();
  const stale = new Set<number>(new Array(map.chunkCount).keys());
  const redraw = (): void => {
    for (const chunk of stale) {
      for (const mesh of meshes.get(chunk) ?? []) mesh.dispose();
      const drawn = painter.draw(partsOfChunk(blocks, chunk));
      for (const mesh of drawn) mesh.parent = root;
      meshes.set(chunk, drawn);
    }
    stale.clear();
  };
  const blockObserver = map.onBlockChangedObservable.add((block) => {
    for (const chunk of map.getChunksAround(block)) stale.add(chunk);
  });
  const observer = root.getScene().onBeforeRenderObservable.add(redraw);
  root.onDisposeObservable.addOnce(() => {
    blockObserver.remove();
    observer.remove();
  });
  redraw();
}

function partsOfChunk({ map, origin, blockSize }: LevelBlocks, chunk: number): LevelPart[] {
  const { positions, normals, indices, materials } = map.getFaces(chunk);
  const corner = [origin.x, origin.y, origin.z];
  if (indices.length === 0) return [];
  const colours = materials.flatMap((material) => {
    const colour = [...map.getMaterial(material).colour.map(srgbToLinear), 1];
    return [colour, colour, colour, colour].flat();
  });
  return [
    {
      name: 'blocks',
      positions: Float32Array.from(positions, (at, index) => corner[index % 3] + at * blockSize),
      normals: Float32Array.from(normals),
      colours: Float32Array.from(colours),
      indices: Uint32Array.from(indices),
    },
  ];
}
