import type { Scene } from '@babylonjs/core/scene.js';
import { Marks } from 'hotfoot/debug';
import type { WaypointNetwork } from '../../../core/agents/waypoint-network.ts';
import { CLOSED, DAMAGING, RIDE, SLOW } from '../../../core/search/waypoints/graph.ts';
import type { MazeGame } from '../../../game/levels/maze/maze-game.ts';
import { entry } from '../../overlays/colours.ts';
import type { Drawing, Overlay } from '../level-view.ts';

const WAYPOINT = 0xff5fb0;
const PLAIN = 0xffffff;
const ROUTE = 0x1a1020;
const DOOR = 0x000000;
/** A link with several features takes the colour of the first. */
const FEATURES = [
  { feature: CLOSED, colour: 0xe01010, meaning: 'Closed by a gate or the block' },
  { feature: RIDE, colour: 0x1450ff, meaning: 'Ferry ride, one way' },
  { feature: DAMAGING, colour: 0xffd000, meaning: 'Damaging: fire' },
  { feature: SLOW, colour: 0x18b85a, meaning: 'Slow: quicksand' },
];
const POCKETS = [0x1450ff, 0xe01010, 0x18b85a, 0xffd000, 0x9a5cff, 0x00d5ff, 0xff7a00, 0xffffff, 0xff2bd6];
const CUBE = 0.8;

export function networkOverlays(scene: Scene, game: MazeGame): Overlay[] {
  return [
    {
      name: 'Waypoints',
      legend: [
        entry(WAYPOINT, 'Waypoint'),
        entry(PLAIN, 'Plain link'),
        ...FEATURES.map(({ colour, meaning }) => entry(colour, meaning)),
        entry(ROUTE, "A creature's route"),
      ],
      show: (): Drawing => drawWaypoints(scene, game),
    },
    {
      name: 'Sub-networks',
      legend: [entry(POCKETS[0], 'Each colour is a pocket with its own table'), entry(DOOR, 'A door between pockets')],
      show: (): Drawing => drawPockets(scene, game.network),
    },
  ];
}

function drawWaypoints(scene: Scene, game: MazeGame): Drawing {
  const { network } = game;
  const { points, links } = network.graph;
  const cubes = new Marks(scene, { shape: 'cube', size: CUBE });
  const lines = new Marks(scene, { shape: 'stroke', order: 'links', size: 1.6, opacity: 0.85 });
  const routes = new Marks(scene, { shape: 'stroke', order: 'paths', size: 5 });
  for (const { x, y, z } of points) cubes.add({ x, y: y + CUBE / 2, z }, WAYPOINT);
  cubes.show();
  let drawnVersion: number | undefined;

  function drawLinks(): void {
    drawnVersion = network.version;
    for (const { from, to, features } of links) {
      const colour = FEATURES.find(({ feature }) => features & feature)?.colour ?? PLAIN;
      if (from < to || features & RIDE) lines.addLine([points[from], points[to]], colour);
    }
    lines.show();
  }

  return {
    update(): void {
      if (drawnVersion !== network.version) drawLinks();
      for (const { body, core: agent } of game.enemies) {
        const { steps, index } = agent.journey.follower;
        routes.addLine([body.position, ...steps.slice(index).map((step) => step.to)], ROUTE);
      }
      routes.show();
    },
    dispose(): void {
      for (const marks of [cubes, lines, routes]) marks.dispose();
    },
  };
}

function drawPockets(scene: Scene, network: WaypointNetwork): Drawing {
  const { points, links } = network.graph;
  const lines = new Marks(scene, { shape: 'stroke', order: 'search', size: 4 });
  const doors = new Marks(scene, { shape: 'square', size: 1.5 * CUBE });
  let isDrawn = false;
  return {
    update(): void {
      // The pockets come from the worker, with the first tables.
      const plan = network.table?.plan;
      if (isDrawn || !plan) return;
      isDrawn = true;
      for (const [link, { from, to }] of links.entries()) {
        lines.addLine([points[from], points[to]], POCKETS[plan.pocketOfLink[link] % POCKETS.length]);
      }
      for (const { members, doors: pocketDoors } of plan.pockets) {
        for (const door of members.subarray(0, pocketDoors.length)) {
          doors.add(points[door], DOOR);
        }
      }
      lines.show();
      doors.show();
    },
    dispose(): void {
      lines.dispose();
      doors.dispose();
    },
  };
}
