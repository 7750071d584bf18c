import { MinHeap } from '../../../../src/core/search/heap.ts';
import { at, blocksOf } from './support.ts';

const OFFSETS = [...blocksOf({ size: at(3, 3, 3) })]
  .map(({ x, y, z }) => at(x - 1, y - 1, z - 1))
  .filter(({ x, y, z }) => x || y || z);

/** The cost of one step by the documented rules, written without the search's tables. Infinite if it is not allowed. */
function stepCost(volume, from, to, target, options) {
  const { diagonals = true, durabilityModifier = 1, weighByDistance = false } = options;
  const length = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
  if (!volume.contains(to.x, to.y, to.z) || (!diagonals && length > 1)) return Infinity;
  const { durability, crossCost } = volume.materialAt(to.x, to.y, to.z);
  if (durability === Infinity) return Infinity;
  for (let corner = 1; corner < 7; corner++) {
    const [x, y, z] = [(corner & 1 ? to : from).x, (corner & 2 ? to : from).y, (corner & 4 ? to : from).z];
    const isEnd = (x === from.x && y === from.y && z === from.z) || (x === to.x && y === to.y && z === to.z);
    if (!isEnd && volume.isSolid(x, y, z)) return Infinity;
  }
  const away = weighByDistance ? Math.max(1, Math.hypot(target.x - to.x, target.y - to.y, target.z - to.z)) : 1;
  return length * crossCost + volume.durabilityLeft(to.x, to.y, to.z) * durabilityModifier * away;
}

export function dijkstra(volume, from, target, options) {
  const blocks = [...blocksOf(volume)];
  const keyOf = ({ x, y, z }) => volume.keyOf(x, y, z);
  const costs = blocks.map(() => Infinity);
  const heap = new MinHeap();
  costs[keyOf(from)] = 0;
  heap.push(keyOf(from), 0);
  while (heap.size > 0) {
    const [cost, key] = [heap.lowestKey, heap.pop()];
    if (key === keyOf(target)) return cost;
    if (cost > costs[key]) continue;
    for (const { x, y, z } of OFFSETS) {
      const next = at(blocks[key].x + x, blocks[key].y + y, blocks[key].z + z);
      const total = cost + stepCost(volume, blocks[key], next, target, options);
      if (!(total < costs[keyOf(next)])) continue;
      costs[keyOf(next)] = total;
      heap.push(keyOf(next), total);
    }
  }
  return Infinity;
}

/** Walks a route's path a block at a time, and adds up what that costs. */
export function walk(volume, path, options) {
  let [cost, here] = [0, path[0]];
  for (const corner of path) {
    while (here.x !== corner.x || here.y !== corner.y || here.z !== corner.z) {
      const next = at(...['x', 'y', 'z'].map((axis) => here[axis] + Math.sign(corner[axis] - here[axis])));
      cost += stepCost(volume, here, next, path.at(-1), options);
      here = next;
    }
  }
  return cost;
}
