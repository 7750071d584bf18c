import type { Vec3 } from 'hotfoot/math';
import { NONE } from '../../core/graph/graph-fields.ts';
import { cellCentre } from '../../core/graph/layout.ts';
import type { PlaceGraph } from '../../core/graph/place-graph.ts';
import { oneLine } from '../text.ts';
import type { Report } from './report.ts';
import type { GroundKind, Survey } from './survey.ts';

const GROUND: Record<GroundKind, { label: string; hue: number; saturation: number }> = {
  main: { label: 'largest part', hue: 36, saturation: 50 },
  'no-way-back': { label: 'no way back', hue: 285, saturation: 45 },
  island: { label: 'island', hue: 215, saturation: 12 },
};
/** Where floors lie over each other, the map shows the highest of the first of these kinds that is there. */
const SHOWN_FIRST: readonly GroundKind[] = ['main', 'no-way-back', 'island'];
const MOVE_COLOURS: Record<string, string> = { jump: '#3da5ff', climb: '#19d3b4', fall: '#ffe14d', slide: '#9dff3d' };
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
export function drawMap(graph: PlaceGraph, { level, survey, failures }: Report): string {
  const { layout, extent } = graph;
  const origin = cellCentre(layout, extent.startX - 0.5, 0, extent.startZ - 0.5);
  const [width, depth] = [extent.endX - extent.startX, extent.endZ - extent.startZ].map(
    (cells) => cells * layout.cellSize,
  );
  const scale = MAP_PIXELS / Math.max(width, depth);
  const legend = [
    ...Object.values(GROUND).map(({ label, hue, saturation }) => [label, `hsl(${hue}, ${saturation}%, 55%)`]),
    ...graph.moveNames.map((move) => [move, MOVE_COLOURS[move] ?? OTHER_MOVE]),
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
    ...drawGround(graph, survey),
    ...drawLinks(graph),
    ...failures.map(({ from, to, position }) => {
      const ring = `<circle cx="${round(position.x)}" cy="${round(position.z)}" r="${8 / scale}" stroke-width="${3 / scale}"/>`;
      return `<g stroke="${FAILURE}"><path d="${line(from, position)}${line(position, to)}"/>${ring}</g>`;
    }),
    '</g>',
    '</svg>\n',
  ].join('\n');
}

/** One path for each colour, made of the runs of that colour along each row. */
function drawGround(graph: PlaceGraph, { kindOf }: Survey): string[] {
  const { layout, places, extent } = graph;
  const heights = places.y.subarray(0, graph.placeCount).toSorted();
  const [lowest, rise] = [heights[0], heights[heights.length - 1] - heights[0] || 1];
  const colourAt = (x: number, z: number): string | undefined => {
    const column: number[] = [];
    for (let place = graph.highestIn(x, z); place !== NONE; place = places.nextBelow[place]) column.push(place);
    const [shown] = column.sort((a, b) => SHOWN_FIRST.indexOf(kindOf(a)) - SHOWN_FIRST.indexOf(kindOf(b)));
    if (shown === undefined) return undefined;
    const { hue, saturation } = GROUND[kindOf(shown)];
    const lightness = DARKEST + (LIGHTEST - DARKEST) * Math.sqrt((places.y[shown] - lowest) / rise);
    return `hsl(${hue}, ${saturation}%, ${Math.round(lightness)}%)`;
  };
  const paths = new Map<string, string>();
  for (let z = extent.startZ; z < extent.endZ; z++) {
    for (let start = extent.startX, end = start + 1; start < extent.endX; start = end++) {
      const colour = colourAt(start, z);
      if (!colour) continue;
      while (colourAt(end, z) === colour) end++;
      const run = line(cellCentre(layout, start - 0.5, 0, z), cellCentre(layout, end - 0.5, 0, z));
      paths.set(colour, (paths.get(colour) ?? '') + run);
    }
  }
  const style = `stroke-width="${layout.cellSize * ROW_OVERLAP}" shape-rendering="crispEdges"`;
  return Array.from(paths, ([colour, path]) => `<path stroke="${colour}" ${style} d="${path}"/>`);
}

function drawLinks(graph: PlaceGraph): string[] {
  const { links, moveNames } = graph;
  const linesByMove = moveNames.map(() => new Map<string, string>());
  for (let link = 0; link < graph.linkCount; link++) {
    const [from, to] = [graph.pointOf(links.from[link]), graph.pointOf(links.to[link])];
    const squares = [from.x, from.z, to.x, to.z].map((metres) => Math.floor(metres / LINK_SPACING));
    linesByMove[links.move[link]].set(squares.join(), line(from, to));
  }
  return linesByMove.map((lines, move) => {
    const colour = MOVE_COLOURS[moveNames[move]] ?? OTHER_MOVE;
    return `<path stroke="${colour}" stroke-opacity="0.7" d="${[...lines.values()].join('')}"/>`;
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
