import type { Navigator } from '../../../core/agents/navigator/navigator.ts';
import type { WaypointNetwork } from '../../../core/agents/planners/waypoint-network.ts';
import type { Link } from '../../../core/search/waypoints/graph.ts';
import { distance, type Vec3 } from '../../../core/vec3.ts';
import { WAYPOINT_COLOURS } from '../colours.ts';
import type { Layer, LayerContext } from './layer.ts';

/** As shares of the body's radius. */
const CUBE = 0.8;
const BORDER_SQUARE = 1.2;

/** The waypoints of a type that plans by them, and the links between them, coloured by what they cross. */
export function waypointsLayer({ navigator, marks }: LayerContext): Layer {
  const size = CUBE * navigator.profile.radius;
  const cubes = marks({ shape: 'cube', size });
  const lines = marks({ shape: 'stroke', order: 'links', size: 1.6, opacity: 0.85 });
  return layerOf(navigator, ({ graph: { points, links, linksFrom } }) => {
    for (const [waypoint, { x, y, z }] of points.entries()) {
      if (linksFrom[waypoint].length > 0) cubes.add({ x, y: y + size / 2, z }, WAYPOINT_COLOURS.waypoint);
    }
    for (const link of links) {
      if (link.from < link.to || link.step) lines.addLine([points[link.from], points[link.to]], colourOf(link, points));
    }
    cubes.show();
    lines.show();
  });
}

/** The same links, in one colour for each pocket that has a table of its own. */
export function pocketsLayer({ navigator, marks }: LayerContext): Layer {
  const lines = marks({ shape: 'stroke', order: 'search', size: 4 });
  const borders = marks({ shape: 'square', size: BORDER_SQUARE * navigator.profile.radius });
  const { pockets: colours, border } = WAYPOINT_COLOURS;
  return layerOf(navigator, ({ graph: { points, links }, table }) => {
    if (!table) return;
    for (const [link, { from, to }] of links.entries()) {
      lines.addLine([points[from], points[to]], colours[table.plan.pocketOfLink[link] % colours.length]);
    }
    for (const { members, portals } of table.plan.pockets) {
      for (const waypoint of members.subarray(0, portals.length)) borders.add(points[waypoint], border);
    }
    lines.show();
    borders.show();
  });
}

/** While the waypoints catch up with an edit, the last drawing stays. */
function layerOf(navigator: Navigator, draw: (network: WaypointNetwork) => void): Layer {
  let drawn: readonly unknown[] = [];
  return {
    update(): void {
      const { waypoints, version } = navigator;
      const state = [waypoints, waypoints?.table, version];
      if (!waypoints || state.every((part, index) => part === drawn[index])) return;
      drawn = state;
      waypoints.updatePrices();
      draw(waypoints);
    },
  };
}

function colourOf({ from, to, cost, damage, step }: Link, points: readonly Vec3[]): number {
  if (cost === Infinity) return WAYPOINT_COLOURS.closed;
  if (step) return WAYPOINT_COLOURS.given;
  if (damage > 0) return WAYPOINT_COLOURS.damaging;
  return cost > distance(points[from], points[to]) ? WAYPOINT_COLOURS.dear : WAYPOINT_COLOURS.plain;
}
