import type { GroundCell, GroundKind, GroundSurvey } from 'hotfoot/debug';
import { type Bounds, distance, distanceAcross, type Vec3, vec3 } from 'hotfoot/math';
import { oneLine } from '../text.ts';
import type { Report } from './report.ts';

const GROUND: Record<GroundKind, { label: string; hue: number; saturation: number }> = {
  main: { label: 'largest part', hue: 36, saturation: 50 },
  'no-way-back': { label: 'no way back', hue: 285, saturation: 45 },
  island: { label: 'island', hue: 215, saturation: 12 },
};
/** Where floors lie over each other, the map shows the highest of the first of these kinds that is there. */
const SHOWN_FIRST: readonly GroundKind[] = ['main', 'no-way-back', 'island'];
const MOVE_COLOURS: Record<string, string> = {
  jump: '#3da5ff',
  climb: '#19d3b4',
  fall: '#ffe14d',
  slide: '#9dff3d',
  ladder: '#ff9f43',
  ride: '#ff7ad9',
};
const OTHER_MOVE = '#ffffff';
const FAILURE = '#ff3b30';
/** The lightness of the lowest ground and of the highest, in per cent. */
const DARKEST = 32;
const LIGHTEST = 78;
/** Along a ledge there is a link for every cell. One is drawn for each pair of squares of this many metres. */
const LINK_SPACING = 1.5;
/** Leaves no hairline between rows. */
const ROW_OVERLAP = 1.1;
const MAP_PIXELS = 900;
const MARGIN = 20;
const LEGEND_PIXELS = 170;
const ROW_PIXELS = 22;

/** The level from above as SVG, with X to the right and Z downwards. The map's own units are metres. */
export function drawMap({ min: origin, max }: Bounds, { level, survey, failures }: Report): string {
  const [width, depth] = [max.x - origin.x, max.z - origin.z];
  const scale = MAP_PIXELS / Math.max(width, depth);
  const usedMoves = Object.keys(survey.links).filter((move) => survey.links[move].length > 0);
  const legend = [
    ...Object.values(GROUND).map(({ label, hue, saturation }) => [label, `hsl(${hue}, ${saturation}%, 55%)`]),
    ...usedMoves.map((move) => [escaped(move), MOVE_COLOURS[move] ?? OTHER_MOVE]),
    ['failed trip', FAILURE],
  ];
  const title = `${escaped(level)}, ${Math.round(width)} × ${Math.round(depth)} m. X runs right and Z down; higher is paler.`;
  const pageWidth = MAP_PIXELS + LEGEND_PIXELS + 3 * MARGIN;
  const pageHeight = Math.ceil(Math.max(depth * scale, legend.length * ROW_PIXELS) + 4 * MARGIN);
  const placing = `translate(${LEGEND_PIXELS + 2 * MARGIN} ${3 * MARGIN}) scale(${scale}) translate(${-origin.x} ${-origin.z})`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${pageWidth} ${pageHeight}" font-family="sans-serif" font-size="15">`,
    `<rect width="${pageWidth}" height="${pageHeight}" fill="#1d1512"/>`,
    `<text x="${MARGIN}" y="${1.6 * MARGIN}" fill="#fff0d8">${title}</text>`,
    ...legend.map(([label, colour], row) => {
      const y = 3 * MARGIN + row * ROW_PIXELS;
      const swatch = `<rect x="${MARGIN}" y="${y}" width="14" height="14" fill="${colour}"/>`;
      return `${swatch}<text x="${2 * MARGIN}" y="${y + 12}" fill="#fff0d8">${label}</text>`;
    }),
    `<g transform="${placing}" fill="none" stroke-width="${1.2 / scale}">`,
    ...drawGround(survey),
    ...drawLinks(survey),
    ...failures.map(({ from, to, position }) => {
      const ring = `<circle cx="${round(position.x)}" cy="${round(position.z)}" r="${8 / scale}" stroke-width="${3 / scale}"/>`;
      return `<g stroke="${FAILURE}"><path d="${line(from, position)}${line(position, to)}"/>${ring}</g>`;
    }),
    '</g>',
    '</svg>\n',
  ].join('\n');
}

/** One path for each colour, made of the runs of that colour along each row. */
function drawGround({ cells, cellSize }: GroundSurvey): string[] {
  const heights = Float64Array.from(cells, ({ point }) => point.y).sort();
  const [lowest, rise] = [heights[0], heights[heights.length - 1] - heights[0] || 1];
  const colourOf = ({ floor, point }: GroundCell): string => {
    const { hue, saturation } = GROUND[floor.kind];
    const lightness = DARKEST + (LIGHTEST - DARKEST) * Math.sqrt((point.y - lowest) / rise);
    return `hsl(${hue}, ${saturation}%, ${Math.round(lightness)}%)`;
  };
  const runs: Array<{ colour: string; start: Vec3; end: Vec3 }> = [];
  for (const cell of shownCells(cells)) {
    const [start, end] = [-1, 1].map((side) => vec3(cell.centre.x + (side * cellSize) / 2, 0, cell.centre.z));
    const colour = colourOf(cell);
    const last = runs.at(-1);
    if (last?.colour === colour && distance(last.end, start) < cellSize / 2) last.end = end;
    else runs.push({ colour, start, end });
  }
  const paths = new Map<string, string>();
  for (const { colour, start, end } of runs) paths.set(colour, (paths.get(colour) ?? '') + line(start, end));
  const style = `stroke-width="${cellSize * ROW_OVERLAP}" shape-rendering="crispEdges"`;
  return Array.from(paths, ([colour, path]) => `<path stroke="${colour}" ${style} d="${path}"/>`);
}

/** One cell of each column, row by row. */
function shownCells(cells: readonly GroundCell[]): GroundCell[] {
  const rank = ({ floor }: GroundCell): number => SHOWN_FIRST.indexOf(floor.kind);
  const sorted = cells.toSorted(
    (a, b) => a.centre.z - b.centre.z || a.centre.x - b.centre.x || rank(a) - rank(b) || b.point.y - a.point.y,
  );
  return sorted.filter(({ centre }, at) => at === 0 || distanceAcross(centre, sorted[at - 1].centre) > 0);
}

function drawLinks(survey: GroundSurvey): string[] {
  return Object.entries(survey.links).map(([move, links]) => {
    const lines = new Map<string, string>();
    for (const { from, to } of links) {
      const squares = [from.x, from.z, to.x, to.z].map((metres) => Math.floor(metres / LINK_SPACING));
      lines.set(squares.join(), line(from, to));
    }
    return `<path stroke="${MOVE_COLOURS[move] ?? OTHER_MOVE}" stroke-opacity="0.7" d="${[...lines.values()].join('')}"/>`;
  });
}

function line(from: Vec3, to: Vec3): string {
  return `M${round(from.x)} ${round(from.z)}L${round(to.x)} ${round(to.z)}`;
}

function round(metres: number): number {
  return Number(metres.toFixed(2));
}

function escaped(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
