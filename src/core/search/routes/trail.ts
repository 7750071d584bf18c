import { grown } from '../../typed-arrays.ts';

const INITIAL_CAPACITY = 1024;

/** The way that a search found: each node, the cost up to it, and the edge into it. It reuses its arrays. */
export class Trail {
  length = 0;
  nodes = new Int32Array(INITIAL_CAPACITY);
  costs = new Float64Array(INITIAL_CAPACITY);
  edges = new Int32Array(INITIAL_CAPACITY);

  get end(): number {
    return this.nodes[this.length - 1];
  }

  get cost(): number {
    return this.costs[this.length - 1];
  }

  add(node: number, cost: number, edge: number): void {
    if (this.length === this.nodes.length) this.grow();
    this.nodes[this.length] = node;
    this.costs[this.length] = cost;
    this.edges[this.length++] = edge;
  }

  /** Turns round all from this position on. */
  reverseFrom(first: number): void {
    const { nodes, costs, edges } = this;
    for (let low = first, high = this.length - 1; low < high; low++, high--) {
      const [node, cost, edge] = [nodes[low], costs[low], edges[low]];
      nodes[low] = nodes[high];
      costs[low] = costs[high];
      edges[low] = edges[high];
      nodes[high] = node;
      costs[high] = cost;
      edges[high] = edge;
    }
  }

  private grow(): void {
    this.nodes = grown(this.nodes, 2 * this.length);
    this.costs = grown(this.costs, 2 * this.length);
    this.edges = grown(this.edges, 2 * this.length);
  }
}

const shared = new Trail();

/** A trail is smoothed with no pause, so one serves every search. */
export function emptyTrail(): Trail {
  shared.length = 0;
  return shared;
}
