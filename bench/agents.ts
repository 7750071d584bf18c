import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { distance, TICK, TICKS_PER_SECOND, type Vec3 } from 'hotfoot/math';
import { AGENTS, describeCensus, type HotfootSide, race, rowOf, TIMED_TICKS, takeCensus } from './crowds/race.ts';
import { type Arena, nodeAt, openArena, recastSide } from './crowds/sides.ts';
import { checkAnswer } from './measure.ts';
import type { Benchmark } from './row.ts';

/** An agent this close to its target gets the next. */
const REACHED = 1.5;
/** Each agent is looked at this often. */
const CHECK_TICKS = TICKS_PER_SECOND / 6;
/** Primes, so that the agents' rounds of the points differ. */
const AGENT_STRIDE = 7;
const TRIP_STRIDE = 331;

/** Sends each agent from one seeded point to the next. Both libraries get the same points in the same order. */
class Errands {
  tripsDone = 0;
  private readonly trips = new Array<number>(AGENTS).fill(0);
  private due = [...this.trips.keys()];

  constructor(private readonly points: Vec3[]) {}

  check(positions: () => Vec3[], tick: number): void {
    if (tick % CHECK_TICKS !== CHECK_TICKS - 1) return;
    for (const [agent, position] of positions().entries()) {
      if (distance(position, this.targetOf(agent)) > REACHED) continue;
      this.trips[agent]++;
      this.tripsDone++;
      this.due.push(agent);
    }
  }

  handOut(send: (agent: number, target: Vec3) => void): void {
    for (const agent of this.due.splice(0)) send(agent, this.targetOf(agent));
  }

  private targetOf(agent: number): Vec3 {
    return this.points[(agent * AGENT_STRIDE + (this.trips[agent] + 1) * TRIP_STRIDE) % this.points.length];
  }
}

export const measure: Benchmark = async (dataFolder) => {
  const arena = await openArena(dataFolder);
  const { navigation, navMesh, points } = arena;
  const [ourErrands, theirErrands] = [new Errands(points), new Errands(points)];
  const hotfoot = hotfootSide(arena, ourErrands);
  const recast = recastSide(navMesh, points.slice(0, AGENTS), navigation.profile, (agents) =>
    theirErrands.handOut((agent, target) => agents[agent].requestMoveTarget(target)),
  );
  recast.prepare = (tick): void => theirErrands.check(recast.positions, tick);
  const [ours, theirs] = race(hotfoot, recast);
  hotfoot.dispose();
  recast.dispose();
  checkAnswer(Math.min(ourErrands.tripsDone, theirErrands.tripsDone) > AGENTS / 5, 'too few reached their targets');
  const notes = [
    `On ${arena.name}, the mean of ${TIMED_TICKS} ticks, with all searches counted in.`,
    `Hotfoot's agents finish ${ourErrands.tripsDone} trips, and Recast's ${theirErrands.tripsDone}.`,
    describeCensus(takeCensus(navigation, hotfootSide(arena, new Errands(points)))),
  ];
  arena.dispose();
  return rowOf(ours, theirs, notes);
};

function hotfootSide({ navigation, points }: Arena, errands: Errands): HotfootSide {
  const agents = points.slice(0, AGENTS).map((start) => navigation.addAgent(nodeAt(navigation, start)));
  const positions = (): Vec3[] => agents.map(({ body }) => body.position);
  return {
    agents,
    positions,
    prepare: (tick) => errands.check(positions, tick),
    tick(): void {
      errands.handOut((agent, { x, y, z }) => agents[agent].setTarget(new Vector3(x, y, z)));
      navigation.update(TICK);
    },
    dispose(): void {
      for (const { node } of agents) node.dispose();
    },
  };
}
