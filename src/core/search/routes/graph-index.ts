import { Islands } from '../../graph/islands.ts';
import { Parts } from '../../graph/parts.ts';
import type { GraphPatch, PlaceGraph } from '../../graph/place-graph.ts';
import { NO_ZONES, type PackedZones, unpackZones, type ZoneMap } from '../../graph/zones.ts';
import type { Task } from '../../task.ts';
import { BucketSearch } from '../bucket-search.ts';
import { GateTable } from '../coarse/gate-table.ts';
import { Gates } from '../coarse/gates.ts';
import { FastLinks } from './fast-links.ts';
import { ReversedSpace } from './reversed-space.ts';

/** The table of gates is built once searches without it have expanded each place this often, on average. */
const PATIENCE = 4;
/** A smaller graph is quick to search place by place, and in its short routes the way round by a gate would show. */
const LEAST_PLACES_IN_TABLE = 8000;
/** The table takes about 150 bytes a place, so a larger graph does without. */
const MOST_PLACES_IN_TABLE = 400_000;
/** Building goes on a little with each request, so that no one answer waits for all of it. */
const PAUSES_A_REQUEST = 10;
/** About a fifth of a millisecond. */
const PLACES_A_PAUSE = 4000;

/** What is worked out from a graph to speed up its searches: each thing when it is first needed, and kept up to date. */
export class GraphIndex {
  zones: ZoneMap = unpackZones(NO_ZONES, 0, 0);
  /** Undefined until searches have done enough work to be worth it, and again after each edit. */
  table: GateTable | undefined;
  private packedZones = NO_ZONES;
  private knownGates: Gates | undefined;
  private knownIslands: Islands | undefined;
  private knownReversed: ReversedSpace | undefined;
  private knownFastLinks: FastLinks | undefined;
  private preparation: Task<void> | undefined;
  private expansionsSinceEdit = 0;
  /** The start of the longest search since then lies on ground that is worth having landmarks. */
  private longest = { start: 0, expansions: 0 };

  constructor(
    private readonly graph: PlaceGraph,
    private readonly runSpeed: number,
  ) {}

  get gates(): Gates {
    return this.refreshedGates(Infinity);
  }

  /** Whether `gates` and `islands` are to be had without a pass over any tile. */
  get isFresh(): boolean {
    return this.knownGates?.parts.isFresh === true;
  }

  /** Makes it so, with pauses. */
  *refresh(): Task<void> {
    while (!this.refreshedGates(PLACES_A_PAUSE).parts.isFresh) yield 0;
  }

  get islands(): Islands {
    this.knownIslands ??= new Islands(this.graph, this.gates.parts);
    return this.knownIslands;
  }

  get reversed(): ReversedSpace {
    this.knownReversed ??= new ReversedSpace(this.graph);
    return this.knownReversed;
  }

  get fastLinks(): FastLinks {
    this.knownFastLinks ??= new FastLinks(this.graph, this.runSpeed);
    return this.knownFastLinks;
  }

  /** Call once the graph has the patch. Without one, only the zones have changed. */
  noticeEdit(patch: GraphPatch | undefined, zones: PackedZones): void {
    this.setZones(zones);
    this.knownIslands = undefined;
    this.table = undefined;
    this.preparation = undefined;
    this.expansionsSinceEdit = 0;
    this.longest.expansions = 0;
    if (!patch) return;
    this.knownGates?.parts.noticePatch(patch);
    const links = patch.links.rows;
    if (!links) {
      this.knownReversed = undefined;
      this.knownFastLinks = undefined;
      return;
    }
    this.knownReversed?.noticeLinks(links);
    for (const link of links) this.knownFastLinks?.noticeLink(link);
  }

  noticeSearch(start: number, expansions: number): void {
    this.expansionsSinceEdit += expansions;
    if (expansions > this.longest.expansions) this.longest = { start, expansions };
  }

  /** Whether enough has been searched since the last edit for `prepareFurther` to be worth its time. */
  get isWorthPreparing(): boolean {
    const { placeCount } = this.graph;
    const isRightSize = placeCount >= LEAST_PLACES_IN_TABLE && placeCount <= MOST_PLACES_IN_TABLE;
    return !this.table && isRightSize && this.expansionsSinceEdit > placeCount * PATIENCE;
  }

  *prepareFurther(): Task<void> {
    for (let pause = 0; pause < PAUSES_A_REQUEST && !this.table; pause++) {
      this.preparation ??= this.prepare(this.longest.start);
      this.preparation.next();
      yield 0;
    }
  }

  /** Builds the table of gates. Its landmarks spread over what can be reached from `seed`. */
  *prepare(seed: number): Task<void> {
    this.table = yield* GateTable.build(this.graph, this.gates, this.zones, this.newFlood(), seed);
  }

  newFlood(): BucketSearch {
    return new BucketSearch(this.graph.layout.cellSize / this.runSpeed);
  }

  private refreshedGates(mostPlaces: number): Gates {
    this.knownGates ??= new Gates(this.graph, new Parts(this.graph));
    this.knownGates.parts.refresh(this.zones, mostPlaces);
    return this.knownGates;
  }

  private setZones(packed: PackedZones): void {
    const [before, parts] = [this.zones, this.knownGates?.parts];
    const now = unpackZones(packed, this.graph.placeCount, this.graph.linkCount);
    for (const { places, links } of parts ? [this.packedZones, packed] : []) {
      forEachChanged(places, before.ofPlace, now.ofPlace, (place) => parts?.noticePlace(place));
      forEachChanged(links, before.ofLink, now.ofLink, (link) => parts?.noticeLink(link));
    }
    this.zones = now;
    this.packedZones = packed;
  }
}

function forEachChanged(pairs: Int32Array, before: Uint16Array, now: Uint16Array, visit: (row: number) => void): void {
  for (let at = 0; at < pairs.length; at += 2) if (before[pairs[at]] !== now[pairs[at]]) visit(pairs[at]);
}
