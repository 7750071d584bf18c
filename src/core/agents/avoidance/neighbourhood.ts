import type { Body } from '../../motor/body.ts';

const BUCKETS_A_SIDE = 64;
const WRAP = BUCKETS_A_SIDE - 1;
const END = -1;

/** Finds the agents near one, through a grid of buckets that wraps round, so that any level fits. */
export class Neighbourhood<Agent extends { readonly body: Body; readonly isActive: boolean }> {
  /** What the last `gather` found; entries past its count are stale. */
  readonly found: Agent[] = [];
  /** The number, among all agents, of the one that the last `gather` was about. */
  indexOfLast = 0;
  private agents: readonly Agent[] = [];
  private bucketSize = 1;
  private readonly firstIn = new Int32Array(BUCKETS_A_SIDE ** 2);
  private nextIn = new Int32Array(0);
  /** X and Z of each agent, side by side, so that turning the far ones down touches none of them. */
  private spots = new Float64Array(0);

  /** Files the agents where they are now. `gather` then finds those that were within `reach` metres. */
  sort(agents: readonly Agent[], reach: number): void {
    this.agents = agents;
    this.bucketSize = reach;
    if (agents.length > this.nextIn.length) {
      this.nextIn = new Int32Array(2 * agents.length);
      this.spots = new Float64Array(2 * this.nextIn.length);
    }
    this.firstIn.fill(END);
    for (let index = 0; index < agents.length; index++) {
      if (!agents[index].isActive) continue;
      const { x, z } = agents[index].body.position;
      const bucket = bucketAt(Math.floor(x / reach), Math.floor(z / reach));
      this.spots[2 * index] = x;
      this.spots[2 * index + 1] = z;
      this.nextIn[index] = this.firstIn[bucket];
      this.firstIn[bucket] = index;
    }
  }

  /** Puts the others near an agent in `found`, and returns how many they are. */
  gather(agent: Agent): number {
    const { spots, bucketSize, firstIn, nextIn, agents, found } = this;
    const { x, z } = agent.body.position;
    const column = Math.floor(x / bucketSize);
    const row = Math.floor(z / bucketSize);
    let count = 0;
    for (let nearRow = row - 1; nearRow <= row + 1; nearRow++) {
      for (let nearColumn = column - 1; nearColumn <= column + 1; nearColumn++) {
        for (let index = firstIn[bucketAt(nearColumn, nearRow)]; index !== END; index = nextIn[index]) {
          if ((spots[2 * index] - x) ** 2 + (spots[2 * index + 1] - z) ** 2 > bucketSize * bucketSize) continue;
          if (agents[index] === agent) this.indexOfLast = index;
          else found[count++] = agents[index];
        }
      }
    }
    return count;
  }
}

function bucketAt(column: number, row: number): number {
  return (row & WRAP) * BUCKETS_A_SIDE + (column & WRAP);
}
