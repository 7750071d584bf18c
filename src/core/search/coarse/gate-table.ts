import type { Parts } from '../../graph/parts.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { ZoneMap } from '../../graph/zones.ts';
import type { Task } from '../../task.ts';
import type { BucketSearch } from '../bucket-search.ts';
import { Landmarks } from '../landmarks.ts';
import { RUN_EDGE } from '../routes/place-space.ts';
import type { SearchSpace } from '../stepped-search.ts';
import { Crossings } from './crossings.ts';
import type { Gate, Gates, Junction } from './gates.ts';

/** About a fifth of a millisecond: in places that are measured, and in parts that get their gates or their edges. */
const PLACES_A_PAUSE = 2000;
const PARTS_A_PAUSE = 8;

/** One part, as the table has it. Gates go by their numbers, and stops by their positions in the crossings. */
export interface MeasuredPart {
  readonly crossings: Crossings;
  /** The gates out of it are numbered in a row, from this. */
  readonly firstGate: number;
  readonly exits: readonly number[];
  readonly exitStops: readonly number[];
  readonly entrances: readonly number[];
  readonly entranceStops: readonly number[];
}

/**
 * The coarse graph with every crossing measured, in flat arrays. Its nodes are gates: an edge leads from the end of one
 * across its part, and through another. All is at plain prices, with every door open. It holds until the next edit.
 */
export class GateTable {
  /** For each gate: its cost, where it ends, the number of the part there, its stop in that part, and its first edge. */
  readonly seconds: Float32Array;
  readonly x: Float64Array;
  readonly z: Float64Array;
  readonly partOf: Int32Array;
  readonly stopOf: Int32Array;
  readonly firstEdge: Int32Array;
  readonly edgeTo: Int32Array;
  readonly edgeSeconds: Float32Array;
  landmarks: Landmarks | undefined;

  private constructor(
    graph: PlaceGraph,
    readonly parts: Parts,
    readonly gates: readonly Gate[],
    /** By the numbers of the parts. */
    readonly measured: readonly MeasuredPart[],
  ) {
    this.seconds = new Float32Array(gates.map(({ seconds }) => seconds));
    this.x = new Float64Array(gates.map(({ to }) => graph.places.x[to]));
    this.z = new Float64Array(gates.map(({ to }) => graph.places.z[to]));
    this.partOf = new Int32Array(gates.map(({ to }) => parts.idOf[to]));
    this.stopOf = new Int32Array(gates.length);
    this.firstEdge = new Int32Array(gates.length + 1);
    for (let gate = 0; gate < gates.length; gate++) {
      this.firstEdge[gate + 1] = this.firstEdge[gate] + measured[this.partOf[gate]].exits.length;
    }
    this.edgeTo = new Int32Array(this.firstEdge[gates.length]);
    this.edgeSeconds = new Float32Array(this.edgeTo.length);
  }

  /** The landmarks spread over what can be reached from the place `seed`. */
  static *build(graph: PlaceGraph, known: Gates, zones: ZoneMap, flood: BucketSearch, seed: number): Task<GateTable> {
    const { parts } = known;
    const junctions: Junction[] = [];
    for (const part of parts.all) {
      if (part) junctions.push(known.of(part, zones));
      if (junctions.length % PARTS_A_PAUSE === 0) yield 0;
    }
    const gates = junctions.flatMap((junction) => junction.gates);
    const measured = yield* measureParts(graph, parts, junctions, gates);
    const table = new GateTable(graph, parts, gates, measured);
    for (const [index, { part }] of junctions.entries()) {
      table.addEdgesAcross(measured[part.id]);
      if (index % PARTS_A_PAUSE === 0) yield 0;
    }
    const first = measured[parts.idOf[seed]]?.exits[0];
    if (first !== undefined) table.landmarks = yield* Landmarks.build(flood, table.forward(), table.backward(), first);
    return table;
  }

  private addEdgesAcross({ crossings, exits, exitStops, entrances, entranceStops }: MeasuredPart): void {
    for (const [entrance, gate] of entrances.entries()) {
      const place = this.parts.indexOf[this.gates[gate].to];
      this.stopOf[gate] = entranceStops[entrance];
      for (let exit = 0, edge = this.firstEdge[gate]; exit < exits.length; exit++, edge++) {
        this.edgeTo[edge] = exits[exit];
        this.edgeSeconds[edge] = crossings.secondsBetween(place, exitStops[exit]) + this.gates[exits[exit]].seconds;
      }
    }
  }

  private forward(): SearchSpace {
    const { firstEdge, edgeTo, edgeSeconds } = this;
    return {
      nodeCount: this.gates.length,
      estimate: () => 0,
      expand: (gate, search) => search.reachAll(edgeTo, edgeSeconds, firstEdge[gate], firstEdge[gate + 1], 0, RUN_EDGE),
    };
  }

  private backward(): SearchSpace {
    const { firstEdge, edgeSeconds, gates, measured, parts } = this;
    return {
      nodeCount: gates.length,
      estimate: () => 0,
      expand(gate, search): void {
        const { firstGate, entrances } = measured[parts.idOf[gates[gate].from]];
        for (const before of entrances)
          search.reach(before, edgeSeconds[firstEdge[before] + gate - firstGate], RUN_EDGE);
      },
    };
  }
}

function* measureParts(graph: PlaceGraph, parts: Parts, junctions: Junction[], gates: Gate[]): Task<MeasuredPart[]> {
  const entrancesOf = parts.all.map((): number[] => []);
  for (const [gate, { to }] of gates.entries()) entrancesOf[parts.idOf[to]].push(gate);
  const measured: MeasuredPart[] = [];
  let firstGate = 0;
  let work = 0;
  for (const junction of junctions) {
    const { part } = junction;
    const entrances = entrancesOf[part.id];
    const starts = junction.gates.map(({ from }) => from);
    const ends = entrances.map((gate) => gates[gate].to);
    const wanted = [...new Set([...starts, ...ends])];
    let { crossings } = junction;
    if (!crossings || wanted.some((stop) => !crossings?.stops.includes(stop))) {
      crossings = new Crossings(part, wanted);
      for (const stop of wanted.keys()) {
        crossings.measure(graph, parts, stop);
        for (work += part.places.length; work >= PLACES_A_PAUSE; work -= PLACES_A_PAUSE) yield 0;
      }
      junction.crossings = crossings;
    }
    const { stops } = crossings;
    const exits = starts.map((_, exit) => firstGate + exit);
    const [exitStops, entranceStops] = [starts, ends].map((places) => places.map((place) => stops.indexOf(place)));
    measured[part.id] = { crossings, firstGate, exits, exitStops, entrances, entranceStops };
    firstGate += exits.length;
  }
  return measured;
}
