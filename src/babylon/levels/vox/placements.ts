import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { LevelError } from '../level-file.ts';
import { checkVoxelCount } from '../limits.ts';
import { quote } from '../text.ts';
import type { VoxFile, VoxModel } from './parse-vox.ts';

export interface Placement {
  model: VoxModel;
  /** From the model's voxels to the file's world. */
  matrix: Matrix;
}

const MOST_NODES = 100_000;
/** The packed rotation that turns nothing. */
const UNTURNED = 0b100;

/** Where the scene graph puts each model that is not hidden. A file without one shows its first model. */
export function placementsIn({ models, nodes, hiddenLayers }: VoxFile): Placement[] {
  if (nodes.size === 0) return models.slice(0, 1).map((model) => ({ model, matrix: Matrix.Identity() }));
  const placements: Placement[] = [];
  const waiting = [{ id: 0, parent: Matrix.Identity() }];
  let voxels = 0;
  for (const { id, parent } of waiting) {
    const node = nodes.get(id);
    if (!node || waiting.length > MOST_NODES) throw new LevelError("the file's scene graph is damaged");
    if (node.isHidden || (node.layer !== undefined && hiddenLayers.has(node.layer))) continue;
    const matrix = node.frame ? matrixOf(node.frame).multiply(parent) : parent;
    for (const child of node.children) waiting.push({ id: child, parent: matrix });
    for (const model of node.models.map((index) => models[index])) {
      if (!model) throw new LevelError("the file's scene graph uses a model that does not exist");
      const [x, y, z] = model.size.map((side) => -Math.floor(side / 2));
      placements.push({ model, matrix: Matrix.Translation(x, y, z).multiply(matrix) });
      voxels += model.voxels.length / 4;
      checkVoxelCount(voxels);
    }
  }
  return placements;
}

function matrixOf(frame: Map<string, string>): Matrix {
  const written = frame.get('_t') ?? '0 0 0';
  const translation = written.trim().split(/\s+/).map(Number);
  if (translation.length !== 3 || !translation.every(Number.isInteger)) {
    throw new LevelError(`a model's position ${quote(written)} has a coordinate that is not a number`);
  }
  // Two bits say which axis feeds X and two which feeds Y; Z takes the third. Three more bits hold their signs.
  const packed = Number(frame.get('_r') ?? UNTURNED);
  const [first, second] = [packed & 0b11, (packed >> 2) & 0b11];
  if (first === second || first > 2 || second > 2) throw new LevelError("a model's rotation is damaged");
  const values = [...new Array<number>(12).fill(0), ...translation, 1];
  [first, second, 3 - first - second].forEach((from, to) => {
    values[4 * from + to] = packed & (0b10000 << to) ? -1 : 1;
  });
  return Matrix.FromArray(values);
}
