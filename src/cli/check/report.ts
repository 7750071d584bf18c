import type { GroundPatch, GroundSurvey } from 'hotfoot/debug';
import type { Vec3 } from 'hotfoot/math';
import { formatPoint, toJson } from '../output.ts';
import { formatCount, oneLine } from '../text.ts';
import type { Failure } from './trips.ts';

export interface Report {
  level: string;
  seed: number;
  survey: GroundSurvey;
  trips: number;
  failures: Failure[];
}

const MOST_PATCHES_LISTED = 5;

export function reportAsJson({ level, seed, survey, trips, failures }: Report): string {
  const { area: groundArea, main, links, islands, noWayBack } = survey;
  const triple = ({ x, y, z }: Vec3): number[] => [x, y, z];
  const patch = ({ area, position }: GroundPatch): object => ({ area, position: triple(position) });
  return toJson({
    trips,
    arrived: trips - failures.length,
    level,
    seed,
    groundArea,
    main: patch(main),
    links: Object.fromEntries(Object.entries(links).map(([move, { length }]) => [move, length])),
    islands: islands.map(patch),
    noWayBack: noWayBack.map(patch),
    failures: failures.map(({ from, to, status, position }) => ({
      from: triple(from),
      to: triple(to),
      status,
      position: triple(position),
    })),
  });
}

export function reportForPeople({ level, seed, survey, trips, failures }: Report): string {
  const links = Object.entries(survey.links).map(([move, { length }]) => `${formatCount(length)} ${move}`);
  return [
    oneLine(level),
    `Ground:       ${formatArea(survey.area)}`,
    `Largest part: ${formatPatch(survey.main)}`,
    `Links:        ${links.join(', ')}`,
    ...listPatches('Islands:     ', 'cannot be reached from the largest part', survey.islands),
    ...listPatches('No way back: ', 'can be reached from it, but not return', survey.noWayBack),
    `Trips:        ${trips - failures.length} of ${trips} arrived (seed ${seed})`,
    ...failures.map(({ from, to, status, position }) => {
      const fault = `${status === 'found' ? '' : `${status}; `}stopped at ${formatPoint(position)}`;
      return `  ${fault}: --from ${formatPoint(from)} --to ${formatPoint(to)}`;
    }),
  ].join('\n');
}

function listPatches(heading: string, meaning: string, patches: readonly GroundPatch[]): string[] {
  if (patches.length === 0) return [`${heading} none`];
  const total = patches.reduce((sum, { area }) => sum + area, 0);
  const unlisted = patches.length - MOST_PATCHES_LISTED;
  return [
    `${heading} ${formatCount(patches.length)}, ${formatArea(total)} in all (${meaning})`,
    ...patches.slice(0, MOST_PATCHES_LISTED).map((patch) => `  ${formatPatch(patch)}`),
    ...(unlisted > 0 ? [`  and ${formatCount(unlisted)} more, which --json lists`] : []),
  ];
}

function formatPatch({ area, position }: GroundPatch): string {
  return `${formatArea(area)} around ${formatPoint(position)}`;
}

function formatArea(area: number): string {
  return `${area.toLocaleString('en-US', { maximumFractionDigits: 2 })} m²`;
}
