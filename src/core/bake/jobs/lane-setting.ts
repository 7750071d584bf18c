import type { ColumnRect } from '../../graph/layout.ts';
import type { Coverage } from './coverage.ts';
import type { GroundResult, JobRules } from './ground-job.ts';
import type { GroundPlacer } from './ground-placer.ts';
import type { JobDealer } from './job-dealer.ts';
import type { LinksResult, Sites } from './links-job.ts';

/** Told of each change to the bakes. */
export interface BakeListener {
  /** The places in the rectangle, or the links that were found from them, are about to get new numbers. */
  beforeReplacing(rect: ColumnRect): void;
  /** Ground or links have been loaded or unloaded there. */
  noticeLoad(rect: ColumnRect): void;
}

/** A saved bake, which stands in for the jobs on ground that has not changed since. */
export interface SavedResults {
  has(rect: ColumnRect): boolean;
  spoil(rect: ColumnRect): void;
  /** For whole tiles. */
  readGround(rect: ColumnRect): Promise<GroundResult>;
  /** Each patch holds at least the links from its sites. */
  readLinks(sites: readonly Sites[]): Promise<LinksResult>;
}

/** What all the work on one level's bakes shares. */
export interface LaneSetting {
  readonly rules: JobRules;
  /** For each agent type. */
  readonly placers: readonly GroundPlacer[];
  readonly dealer: JobDealer;
  readonly listener: BakeListener;
  /** Only in a streamed world. */
  readonly coverage: Coverage | undefined;
  readonly saved: SavedResults | undefined;
  /** The layers that hold all that is solid. */
  readonly layers: { startY: number; endY: number };
}
