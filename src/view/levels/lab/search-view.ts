import type { WaypointNetwork } from '../../../core/agents/waypoint-network.ts';
import type { Route, SearchReport } from '../../../core/search/routes/route.ts';
import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import { CELL_FILL, markGround, wholeHeight } from '../../overlays/cell-marks.ts';
import { COLOURS } from '../../overlays/colours.ts';
import { Marks } from '../../overlays/marks/marks.ts';
import { Rebuilder } from '../../overlays/rebuilder.ts';
import { RoutePen } from '../../overlays/route-pen.ts';
import type { Stage } from '../level-view.ts';

export const WAYPOINT_COLOUR = 0x6b3fa0;

/** Draws the grid or the waypoints, the selected seeker's search on them, and every seeker's route. */
export class SearchView {
  private readonly grid: Rebuilder;
  private readonly sets: Marks;
  private readonly current: Marks;
  private readonly waypoints: Marks;
  private readonly links: Marks;
  private readonly pen: RoutePen;
  private readonly game: LabGame;
  private drawnReport: SearchReport | undefined;
  private drawnNetwork: WaypointNetwork | undefined;
  private drawnRoutes: Array<Route | undefined> = [];

  constructor({ scene, game, signal }: Stage<LabGame>) {
    const { cellSize } = game.navigator.graph.layout;
    const size = cellSize * CELL_FILL;
    const ground = new Marks(scene, { shape: 'square', layer: 'grid', size, opacity: 0.3 });
    this.game = game;
    this.grid = new Rebuilder(game, [ground], (navigator) => markGround(navigator, wholeHeight(navigator), ground));
    this.sets = new Marks(scene, { shape: 'square', layer: 'search', size, opacity: 0.7 });
    this.current = new Marks(scene, { shape: 'square', layer: 'top', size: cellSize });
    this.waypoints = new Marks(scene, { shape: 'square', layer: 'reach', size: 0.24 });
    this.links = new Marks(scene, { shape: 'stroke', layer: 'reach', size: 1, opacity: 0.2 });
    this.pen = new RoutePen(scene);
    signal.addEventListener('abort', () => this.grid.dispose());
  }

  update(): void {
    this.grid.update();
    this.drawNetwork();
    this.drawSearch();
    this.drawRoutes();
  }

  private drawNetwork(): void {
    const { labCase, yard } = this.game;
    const network = labCase.settings.method === 'waypoints' ? yard.waypoints : undefined;
    if (network === this.drawnNetwork) return;
    this.drawnNetwork = network;
    const { points = [], links = [] } = network?.graph ?? {};
    for (const { x, y, z } of points) this.waypoints.add(x, y, z, WAYPOINT_COLOUR);
    for (const { from, to } of links) if (from < to) this.links.addLine([points[from], points[to]], WAYPOINT_COLOUR);
    this.waypoints.show();
    this.links.show();
  }

  private drawSearch(): void {
    const { core: agent, trial } = this.game.player;
    const report = agent.guide.lastSearch;
    if (report === this.drawnReport) return;
    this.drawnReport = report;
    this.sets.addAll(report.closed ?? [], COLOURS.closed);
    this.sets.addAll(report.open ?? [], COLOURS.open);
    this.sets.show();
    const current = trial.route ? undefined : trial.current;
    if (current) this.current.add(current.x, current.y, current.z, COLOURS.current);
    this.current.show();
  }

  private drawRoutes(): void {
    const routes = this.game.seekers.map(({ trial }) => trial.route);
    const { drawnRoutes } = this;
    if (routes.length === drawnRoutes.length && routes.every((route, index) => route === drawnRoutes[index])) return;
    this.drawnRoutes = routes;
    for (const route of routes) this.pen.addSteps(this.game.navigator, route?.steps ?? []);
    this.pen.show();
  }
}
