import { DIRECTIONS } from '../../graph/layout.ts';
import type { ZoneMap } from '../../graph/zones.ts';
import { length2d } from '../../vec3.ts';
import { type PlaceSpace, RUN_EDGE } from '../routes/place-space.ts';
import type { Trail } from '../routes/smooth.ts';
import type { SearchSpace, SteppedSearch } from '../stepped-search.ts';
import type { Approach, Gate, Gates, Junction } from './gates.ts';

/** An edge is a gate's position in its part, or this: the run to the goal within the goal's own part. */
const LAST_LEG = -2;

/**
 * The coarse graph, as one search sees it. Its nodes are places. From each, an edge crosses its part and passes a gate.
 * If `isMeasured`, a crossing costs what the best run does, and otherwise what a straight one would.
 */
export class GateSpace implements SearchSpace {
  readonly nodeCount: number;

  constructor(
    private readonly fine: PlaceSpace,
    private readonly gates: Gates,
    private readonly zones: ZoneMap,
    private readonly goal: number,
    private readonly isMeasured: boolean,
  ) {
    this.nodeCount = fine.nodeCount;
  }

  estimate(place: number): number {
    return this.fine.estimate(place);
  }

  expand(place: number, search: SteppedSearch): void {
    const { fine, goal, isMeasured } = this;
    const { idOf, indexOf } = this.gates.parts;
    const junction = this.junctionAt(place);
    if (!junction) return;
    const price = fine.priced ? fine.priced.ofPlace(place) : 1;
    if (price === Infinity) return;
    const index = indexOf[place];
    const { gates } = junction;
    for (let edge = 0; edge < gates.length; edge++) {
      const gate = gates[edge];
      const across = isMeasured
        ? this.approachOf(junction, gate).seconds[index]
        : this.guess(junction, place, gate.from);
      const seconds = across * price + this.secondsThrough(gate, price);
      if (seconds < Infinity) search.reach(gate.to, seconds, edge);
    }
    if (idOf[place] !== idOf[goal]) return;
    const rest = isMeasured
      ? this.gates.approachTo(junction, place).seconds[indexOf[goal]]
      : this.guess(junction, place, goal);
    search.reach(goal, rest * price, LAST_LEG);
  }

  /** The way that a search has found, place by place. */
  trailOf(search: SteppedSearch): Trail {
    const stops = search.pathTo(this.goal);
    const trail: Trail = { nodes: [stops[0]], costs: [0], edges: [RUN_EDGE] };
    for (let leg = 1; leg < stops.length; leg++) {
      const [from, to] = [stops[leg - 1], stops[leg]];
      const junction = this.junctionAt(from);
      if (!junction) break;
      const edge = search.edgeInto(to);
      if (edge === LAST_LEG) {
        this.addRunFrom(trail, this.gates.approachTo(junction, from), to);
        continue;
      }
      const gate = junction.gates[edge];
      this.addRunTo(trail, this.approachOf(junction, gate), gate.from);
      addNode(trail, to, search.costOf(to), gate.edge);
    }
    return trail;
  }

  private junctionAt(place: number): Junction | undefined {
    const part = this.gates.parts.of(place);
    return part && this.gates.of(part, this.zones);
  }

  private approachOf(junction: Junction, gate: Gate): Approach {
    gate.approach ??= this.gates.approachTo(junction, gate.from);
    return gate.approach;
  }

  private guess({ secondsPerMetre }: Junction, from: number, to: number): number {
    const { x, z } = this.fine.graph.places;
    return length2d(x[to] - x[from], z[to] - z[from]) * secondsPerMetre;
  }

  private secondsThrough({ to, edge, seconds }: Gate, price: number): number {
    const { fine } = this;
    if (edge !== RUN_EDGE) return fine.secondsOfLink(edge);
    return fine.priced ? (seconds * (price + fine.priced.ofPlace(to))) / 2 : seconds;
  }

  /** From the trail's end to the place that the approach leads to. */
  private addRunTo(trail: Trail, { seconds, directions }: Approach, end: number): void {
    const { indexOf } = this.gates.parts;
    const { neighbours } = this.fine.graph.places;
    let place = trail.nodes[trail.nodes.length - 1];
    const price = this.fine.priced?.ofPlace(place) ?? 1;
    const costAtEnd = trail.costs[trail.costs.length - 1] + seconds[indexOf[place]] * price;
    while (place !== end) {
      place = neighbours[place * DIRECTIONS + directions[indexOf[place]]];
      addNode(trail, place, costAtEnd - seconds[indexOf[place]] * price, RUN_EDGE);
    }
  }

  /** From the trail's end, which the approach leads to, back along it to another place. */
  private addRunFrom(trail: Trail, { seconds, directions }: Approach, end: number): void {
    const { indexOf } = this.gates.parts;
    const { neighbours } = this.fine.graph.places;
    const start = trail.nodes[trail.nodes.length - 1];
    const costAtStart = trail.costs[trail.costs.length - 1];
    const price = this.fine.priced?.ofPlace(start) ?? 1;
    const places: number[] = [];
    for (let place = end; place !== start; place = neighbours[place * DIRECTIONS + directions[indexOf[place]]]) {
      places.push(place);
    }
    for (const place of places.reverse())
      addNode(trail, place, costAtStart + seconds[indexOf[place]] * price, RUN_EDGE);
  }
}

function addNode({ nodes, costs, edges }: Trail, node: number, cost: number, edge: number): void {
  nodes.push(node);
  costs.push(cost);
  edges.push(edge);
}
