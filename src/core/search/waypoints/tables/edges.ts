/** A directed graph as columns, which cross to the worker quickly. An infinite cost marks a closed edge. */
export interface Edges {
  readonly nodeCount: number;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly cost: Float64Array;
}

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

export function packEdges(nodeCount: number, edges: readonly Edge[]): Edges {
  return {
    nodeCount,
    from: Int32Array.from(edges, (edge) => edge.from),
    to: Int32Array.from(edges, (edge) => edge.to),
    cost: Float64Array.from(edges, (edge) => edge.cost),
  };
}
