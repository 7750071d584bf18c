import { Islands } from '../../graph/islands.ts';
import { Parts } from '../../graph/parts.ts';
import type { GraphPatch, PlaceGraph } from '../../graph/place-graph.ts';
import { NO_ZONES, type PackedZones, unpackZones, type ZoneMap } from '../../graph/zones.ts';
import type { Task } from '../../task.ts';
import { BucketSearch, FLOODED_A_PAUSE } from '../bucket-search.ts';
import { Gates } from '../coarse/gates.ts';
import { Landmarks } from '../landmarks.ts';
import { FastLinks } from './fast-links.ts';
import { PlaceSpace } from './place-space.ts';
import { ReversedSpace } from './reversed-space.ts';

/** Preparation begins once searches without it have done this share of the work that the landmarks take. */
const PATIENCE = 0.125;
/** It goes on a little with each request, so that no one answer waits for all of it. */
const PAUSES_A_REQUEST = 10;

/** What is worked out from a graph to speed up its searches: each thing when it is first needed, and kept up to date. */
export class GraphIndex {
  zones: ZoneMap = unpackZones(NO_ZONES, 0, 0);
  /** Undefined until searches have done enough work to be worth it, and again after each edit. */
  landmarks: Landmarks | undefined;
  private packedZones = NO_ZONES;
  private knownGates: Gates | undefined;
  private knownIslands: Islands | undefined;
  private knownReversed: ReversedSpace | undefined;
  private knownFastLinks: FastLinks | undefined;
  private preparation: Task<void> | undefined;
  private expansionsSinceEdit = 0;

  constructor(
    private readonly graph: PlaceGraph,
    private readonly runSpeed: number,
  ) {}

  get gates(): Gates {
    this.knownGates ??= new Gates(this.graph, new Parts(this.graph));
    this.knownGates.parts.refresh(this.zones);
    return this.knownGates;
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
    if (!patch) return;
    // An edit can open a short cut, which would make the landmarks' bounds too high.
    this.landmarks = undefined;
    this.preparation = undefined;
    this.expansionsSinceEdit = 0;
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

  noticeSearch(expansions: number): void {
    this.expansionsSinceEdit += expansions;
  }

  /** Whether enough has been searched since the last edit for `prepareFurther` to be worth its time. */
  get isWorthPreparing(): boolean {
    return !this.landmarks && this.expansionsSinceEdit > this.graph.placeCount * Landmarks.FLOODS * PATIENCE;
  }

  *prepareFurther(seed: number): Task<void> {
    for (let pause = 0; pause < PAUSES_A_REQUEST && !this.landmarks; pause++) {
      this.preparation ??= this.prepare(seed);
      this.preparation.next();
      yield 0;
    }
  }

  /** All is measured with every door open and at plain prices, so no change of price makes a bound too high. */
  *prepare(seed: number): Task<void> {
    const { graph, runSpeed } = this;
    let work = 0;
    for (let id = 0; id < this.gates.parts.all.length; id++) {
      const { gates } = this;
      const part = gates.parts.all[id];
      if (part) work += gates.measure(gates.of(part, this.zones));
      for (; work >= FLOODED_A_PAUSE; work -= FLOODED_A_PAUSE) yield 0;
    }
    this.landmarks = yield* Landmarks.build(
      this.newFlood(),
      new PlaceSpace(graph, runSpeed, seed),
      this.reversed,
      seed,
    );
  }

  newFlood(): BucketSearch {
    return new BucketSearch(this.graph.layout.cellSize / this.runSpeed);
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
