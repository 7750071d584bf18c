import { finish, inBatches, type Task } from '../../task.ts';
import { type Bounds, vec3 } from '../../vec3.ts';
import type { Triangles } from '../geometry/triangles.ts';

const TRIANGLES_A_LEAF = 8;
/** A node is its three least coordinates, then its three greatest. */
const NODE = 6;

const treesByMesh = new WeakMap<Triangles, TriangleTree>();

/**
 * Finds the triangles of a mesh that are near a place. Meshes list neighbours together, so it does no sorting: its
 * nodes are the bounds of ever longer runs of triangles. Node 1 is the root, and node n has the children 2n and 2n + 1.
 */
export class TriangleTree {
  private readonly firstLeaf: number;
  private readonly nodes: Float64Array;

  private constructor(private readonly mesh: Triangles) {
    const leaves = Math.max(1, mesh.indices.length / 3 / TRIANGLES_A_LEAF);
    this.firstLeaf = 2 ** Math.ceil(Math.log2(leaves));
    this.nodes = new Float64Array(2 * this.firstLeaf * NODE);
  }

  static of(mesh: Triangles): TriangleTree {
    return treesByMesh.get(mesh) ?? finish(TriangleTree.build(mesh));
  }

  /** Does, with pauses, what `of` otherwise does in one go. */
  static *build(mesh: Triangles): Task<TriangleTree> {
    const known = treesByMesh.get(mesh);
    if (known) return known;
    const tree = new TriangleTree(mesh);
    const last = 2 * tree.firstLeaf - 1;
    yield* inBatches(last, (index) => tree.measure(last - index));
    treesByMesh.set(mesh, tree);
    return tree;
  }

  get bounds(): Bounds {
    const [minX, minY, minZ, maxX, maxY, maxZ] = this.nodes.subarray(NODE, 2 * NODE);
    return { min: vec3(minX, minY, minZ), max: vec3(maxX, maxY, maxZ) };
  }

  /** Adds the first corner of each triangle that may reach into the bounds, until there are more than `most`. */
  collect(bounds: Bounds, corners: number[], most: number, node = 1): void {
    const { nodes } = this;
    const { min, max } = bounds;
    const at = node * NODE;
    if (corners.length > most || nodes[at] > max.x || nodes[at + 1] > max.y || nodes[at + 2] > max.z) return;
    if (nodes[at + 3] < min.x || nodes[at + 4] < min.y || nodes[at + 5] < min.z) return;
    if (node < this.firstLeaf) {
      this.collect(bounds, corners, most, 2 * node);
      this.collect(bounds, corners, most, 2 * node + 1);
      return;
    }
    for (let corner = this.firstCornerOf(node), end = this.firstCornerOf(node + 1); corner < end; corner += 3) {
      const isNear =
        this.spans(corner, 0, min.x, max.x) &&
        this.spans(corner, 2, min.z, max.z) &&
        this.spans(corner, 1, min.y, max.y);
      if (isNear) corners.push(corner);
    }
  }

  private spans(corner: number, axis: number, low: number, high: number): boolean {
    const { positions, indices } = this.mesh;
    const a = positions[3 * indices[corner] + axis];
    const b = positions[3 * indices[corner + 1] + axis];
    const c = positions[3 * indices[corner + 2] + axis];
    return (a <= high || b <= high || c <= high) && (a >= low || b >= low || c >= low);
  }

  private firstCornerOf(leaf: number): number {
    return Math.min(this.mesh.indices.length, 3 * TRIANGLES_A_LEAF * (leaf - this.firstLeaf));
  }

  private measure(node: number): void {
    const { nodes } = this;
    const { positions, indices } = this.mesh;
    for (let axis = 0; axis < 3; axis++) {
      let least = Infinity;
      let most = -Infinity;
      if (node < this.firstLeaf) {
        const child = 2 * node * NODE + axis;
        least = Math.min(nodes[child], nodes[child + NODE]);
        most = Math.max(nodes[child + 3], nodes[child + NODE + 3]);
      } else {
        for (let corner = this.firstCornerOf(node), end = this.firstCornerOf(node + 1); corner < end; corner++) {
          const coordinate = positions[3 * indices[corner] + axis];
          if (coordinate < least) least = coordinate;
          if (coordinate > most) most = coordinate;
        }
      }
      nodes[node * NODE + axis] = least;
      nodes[node * NODE + axis + 3] = most;
    }
  }
}
