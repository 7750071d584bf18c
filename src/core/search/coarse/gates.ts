import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import { BY_RUNNING, type Exit, type Part, type Parts } from '../../graph/parts.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { ZoneMap } from '../../graph/zones.ts';
import { length2d } from '../../vec3.ts';
import { RUN_EDGE } from '../routes/place-space.ts';
import type { Crossings } from './crossings.ts';

/** A gate stands for the other ways of its exit that start within this many cells of it, and end within twice that. */
const RUN_REACH = 2.5;
const LINK_REACH = 1.5;

/** One run or link out of a part, chosen to stand for those beside it. */
export interface Gate {
  readonly from: number;
  readonly to: number;
  /** A link's number, or `RUN_EDGE`. */
  readonly edge: number;
  /** At plain prices. */
  readonly seconds: number;
}

/** What searches know of one part. */
export interface Junction {
  readonly part: Part;
  /** The list that this was worked out from. */
  readonly exits: readonly Exit[];
  readonly gates: readonly Gate[];
  /** The mean over its places. */
  readonly secondsPerMetre: number;
  /** Kept from one table of gates to the next, since an edit leaves most parts as they were. */
  crossings: Crossings | undefined;
}

interface Candidate extends Gate {
  readonly zone: number;
  /** The lowest is chosen first. */
  readonly rank: number;
}

/** The gates of each part, worked out when a search first comes to it, and again after an edit there. */
export class Gates {
  private readonly junctions: Array<Junction | undefined> = [];

  constructor(
    private readonly graph: PlaceGraph,
    readonly parts: Parts,
  ) {}

  of(part: Part, zones: ZoneMap): Junction {
    const known = this.junctions[part.id];
    if (known?.exits === part.exits) return known;
    const { secondsPerMetre } = this.graph.places;
    const junction: Junction = {
      part,
      exits: part.exits,
      gates: this.choose(this.candidatesOf(part, zones)),
      secondsPerMetre: part.places.reduce((sum, place) => sum + secondsPerMetre[place], 0) / part.places.length,
      crossings: undefined,
    };
    this.junctions[part.id] = junction;
    return junction;
  }

  private candidatesOf({ id, places }: Part, { ofLink }: ZoneMap): Candidate[] {
    const { idOf } = this.parts;
    const { neighbours, runCosts, firstLink } = this.graph.places;
    const { links } = this.graph;
    const candidates: Candidate[] = [];
    const add = (from: number, to: number, edge: number, seconds: number, zone: number): void => {
      // Links are ranked by what they cost for the ground that they gain, so that a long jump is not passed over.
      const rank =
        edge === RUN_EDGE
          ? seconds
          : seconds - (this.metresBetween(from, to) * this.graph.places.secondsPerMetre[from]) / 2;
      if (idOf[to] >= 0) candidates.push({ from, to, edge, seconds, zone, rank });
    };
    for (const place of places) {
      for (let at = place * DIRECTIONS; at < (place + 1) * DIRECTIONS; at++) {
        const next = neighbours[at];
        if (next !== NONE && idOf[next] !== id) add(place, next, RUN_EDGE, runCosts[at], BY_RUNNING);
      }
      for (let link = firstLink[place]; link !== NONE; link = links.next[link]) {
        add(place, links.to[link], link, links.cost[link], ofLink[link] ?? 0);
      }
    }
    return candidates;
  }

  private choose(candidates: Candidate[]): Gate[] {
    const { idOf } = this.parts;
    const chosen: Candidate[] = [];
    // The order is the same from both sides, so that the gates out of a part end where those into it begin.
    for (const candidate of candidates.sort((a, b) => a.rank - b.rank || a.from + a.to - b.from - b.to)) {
      const { from, to, zone } = candidate;
      const reach = (zone === BY_RUNNING ? RUN_REACH : LINK_REACH) * this.graph.layout.cellSize;
      const standsForIt = (gate: Candidate): boolean =>
        idOf[gate.to] === idOf[to] &&
        gate.zone === zone &&
        this.metresBetween(gate.from, from) < reach &&
        this.metresBetween(gate.to, to) < 2 * reach;
      if (!chosen.some(standsForIt)) chosen.push(candidate);
    }
    return chosen;
  }

  private metresBetween(a: number, b: number): number {
    const { x, z } = this.graph.places;
    return length2d(x[a] - x[b], z[a] - z[b]);
  }
}
