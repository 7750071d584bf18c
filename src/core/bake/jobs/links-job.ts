import { Place } from '../../graph/graph-fields.ts';
import { type ColumnRect, widened } from '../../graph/layout.ts';
import type { NewLink } from '../../graph/place-graph.ts';
import type { Task } from '../../task.ts';
import type { Probe } from '../../world/probe.ts';
import { type BakeContext, type BakedMove, createBakeContext, createEmptyBake } from '../bake-context.ts';
import { findLinks } from '../find-links.ts';
import { priceGround } from '../penalties.ts';
import { prepareColumns } from '../prepare-columns.ts';
import type { JobRules } from './ground-job.ts';
import { addGround, type GroundPatch } from './ground-patch.ts';
import { type LinkPatch, packLinks } from './link-patch.ts';

/** The columns of one tile from which one agent type looks for links. */
export interface Sites {
  readonly type: number;
  readonly rect: ColumnRect;
}

/** Finds the links of some moves from some sites. */
export interface LinksJob extends JobRules {
  readonly kind: 'links';
  readonly moveNames: readonly string[];
  readonly sites: readonly Sites[];
  /** For each agent type, all the ground that the moves can reach from the sites. */
  readonly ground: ReadonlyArray<readonly GroundPatch[]>;
}

/** A patch for each of the job's `sites`. */
export type LinksResult = LinkPatch[];

/** Most of the moves' queries lie within this many columns of their site. */
const USUAL_REACH = 4;
const SITES_A_PAUSE = 3;

export function* runLinksJob(probe: Probe, job: LinksJob, knownMoves: readonly BakedMove[]): Task<LinksResult> {
  const { layout, limits } = job;
  const moves = knownMoves.filter(({ name }) => job.moveNames.includes(name));
  const contexts = job.settings.map((settings, type) => {
    const bake = createEmptyBake(layout, { settings, moves, limits });
    for (const patch of job.ground[type]) addGround(bake, patch);
    return createBakeContext(probe, bake);
  });
  const result: LinksResult = [];
  for (const { type, rect } of job.sites) {
    const context = contexts[type];
    priceGround(context, rect);
    result.push(packLinks(context, rect, yield* findLinksIn(context, rect)));
  }
  return result;
}

/** Changes nothing. The ground within the moves' range must stay as it is until this ends. */
export function* findLinksIn(context: BakeContext, rect: ColumnRect): Task<NewLink[]> {
  const links: NewLink[] = [];
  yield* context.probe.prepare();
  const sites = sitesIn(context, rect);
  if (sites.length > 0) yield* prepareColumns(context.probe, context.layout, widened(rect, USUAL_REACH));
  for (const [index, place] of sites.entries()) {
    findLinks(context, place, links);
    if ((index + 1) % SITES_A_PAUSE === 0) yield 0;
  }
  return links;
}

export function sitesIn({ graph }: Pick<BakeContext, 'graph'>, rect: ColumnRect): number[] {
  const sites: number[] = [];
  graph.forEachPlace(rect, (place) => graph.places.flags[place] & Place.Border && sites.push(place));
  return sites;
}
