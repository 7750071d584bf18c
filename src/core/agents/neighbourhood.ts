import type { Body } from '../motor/body.ts';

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

  /** Files the agents where they are now. `gather` then finds all within `reach` metres, and some beyond. */
  sort(agents: readonly Agent[], reach: number): void {
    this.agents = agents;
    this.bucketSize = reach;
    if (agents.length > this.nextIn.length) this.nextIn = new Int32Array(2 * agents.length);
    this.firstIn.fill(END);
    for (let index = 0; index < agents.length; index++) {
      if (!agents[index].isActive) continue;
      const { x, z } = agents[index].body.position;
      const bucket = bucketAt(Math.floor(x / reach), Math.floor(z / reach));
      this.nextIn[index] = this.firstIn[bucket];
      this.firstIn[bucket] = index;
    }
  }

  /** Puts the others near an agent in `found`, and returns how many they are. */
  gather(agent: Agent): number {
    const column = Math.floor(agent.body.position.x / this.bucketSize);
    const row = Math.floor(agent.body.position.z / this.bucketSize);
    let count = 0;
    for (let z = row - 1; z <= row + 1; z++) {
      for (let x = column - 1; x <= column + 1; x++) {
        for (let index = this.firstIn[bucketAt(x, z)]; index !== END; index = this.nextIn[index]) {
          if (this.agents[index] === agent) this.indexOfLast = index;
          else this.found[count++] = this.agents[index];
        }
      }
    }
    return count;
  }
}

function bucketAt(column: number, row: number): number {
  return (row & WRAP) * BUCKETS_A_SIDE + (column & WRAP);
}
