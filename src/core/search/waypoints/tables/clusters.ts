import type { Edges } from './edges.ts';

/** For each node, the weight of its ties to others, and to itself once it stands for a group. */
type Ties = Array<Map<number, number>>;

/** A smaller gain is rounding, and chasing it could go on for ever. */
const LEAST_GAIN = 1e-9;

/**
 * Numbers the groups of nodes that have many edges inside and few between, by the Louvain method. Rooms have many
 * links and doorways few, so the borders fall on doorways. Closed edges count too, so the groups outlast any change.
 */
export function findClusters({ nodeCount, from, to }: Edges): Int32Array {
  let ties: Ties = Array.from({ length: nodeCount }, () => new Map());
  from.forEach((node, edge) => {
    addWeight(ties[node], to[edge], 1);
    addWeight(ties[to[edge]], node, 1);
  });
  let clusterOf = Int32Array.from(ties.keys());
  for (;;) {
    const { groupOf, groupCount } = numbered(gather(ties));
    if (groupCount === ties.length) return clusterOf;
    clusterOf = clusterOf.map((cluster) => groupOf[cluster]);
    ties = merged(ties, groupOf, groupCount);
  }
}

/** Moves each node to the group that it is tied to most beyond chance, until none moves. */
function gather(ties: Ties): number[] {
  const weightOf = ties.map((row) => sum(row.values()));
  const totalWeight = sum(weightOf) || 1;
  const groupOf = [...ties.keys()];
  const groupWeight = [...weightOf];
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (const [node, row] of ties.entries()) {
      const pull = new Map<number, number>();
      for (const [other, weight] of row) if (other !== node) addWeight(pull, groupOf[other], weight);
      const gain = (group: number): number =>
        (pull.get(group) ?? 0) - (groupWeight[group] * weightOf[node]) / totalWeight;
      let best = groupOf[node];
      groupWeight[best] -= weightOf[node];
      for (const group of pull.keys()) if (gain(group) > gain(best) + LEAST_GAIN) best = group;
      groupWeight[best] += weightOf[node];
      hasMoved ||= best !== groupOf[node];
      groupOf[node] = best;
    }
  }
  return groupOf;
}

function numbered(labels: number[]): { groupOf: number[]; groupCount: number } {
  const numbers = new Map([...new Set(labels)].map((label, number) => [label, number]));
  return { groupOf: labels.map((label) => numbers.get(label) ?? 0), groupCount: numbers.size };
}

function merged(ties: Ties, groupOf: number[], groupCount: number): Ties {
  const groups: Ties = Array.from({ length: groupCount }, () => new Map());
  for (const [node, row] of ties.entries()) {
    for (const [other, weight] of row) addWeight(groups[groupOf[node]], groupOf[other], weight);
  }
  return groups;
}

function addWeight(row: Map<number, number>, key: number, weight: number): void {
  row.set(key, (row.get(key) ?? 0) + weight);
}

function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
