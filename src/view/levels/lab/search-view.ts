import type { Path, WaypointTable } from 'hotfoot';
import { COLOURS, Marks } from 'hotfoot/debug';
import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import type { Trial } from '../../../game/levels/lab/trial.ts';
import { GameView } from '../../overlays/game-view.ts';
import type { Stage } from '../level-view.ts';

export const WAYPOINT_COLOUR = 0x6b3fa0;

/** The share of a cell that its square fills, as on the ground under it. */
const CELL_FILL = 0.86;

/** Draws the grid or the waypoints, the selected seeker's search on them, and every seeker's route. */
export class SearchView {
  private readonly view: GameView;
  private readonly sets: Marks;
  private readonly current: Marks;
  private readonly waypoints: Marks;
  private readonly links: Marks;
  private readonly game: LabGame;
  private drawnSearch: { trial: Trial; stepsTaken: number; hasEnded: boolean } | undefined;
  private drawnTable: WaypointTable | undefined;

  constructor({ scene, game }: Stage<LabGame>) {
    const { size } = game.navigation.cells;
    this.game = game;
    this.view = new GameView(game, { ground: true, groundOpacity: 0.3, paths: true, agents: [] });
    this.sets = new Marks(scene, {
      name: 'search',
      shape: 'square',
      order: 'search',
      size: size * CELL_FILL,
      opacity: 0.7,
    });
    this.current = new Marks(scene, { shape: 'square', size });
    this.waypoints = new Marks(scene, { shape: 'square', order: 'islands', size: 0.24 });
    this.links = new Marks(scene, { shape: 'stroke', order: 'islands', size: 1, opacity: 0.2 });
  }

  update(): void {
    this.drawTable();
    this.drawSearch();
    this.drawPaths();
  }

  private drawTable(): void {
    const { labCase, yard } = this.game;
    const table = labCase.settings.method === 'waypoints' ? yard.table : undefined;
    if (table === this.drawnTable) return;
    this.drawnTable = table;
    const { waypoints = [], links = [] } = table ?? {};
    for (const point of waypoints) this.waypoints.add(point, WAYPOINT_COLOUR);
    for (const { from, to } of links)
      if (from < to) this.links.addLine([waypoints[from], waypoints[to]], WAYPOINT_COLOUR);
    this.waypoints.show();
    this.links.show();
  }

  private drawSearch(): void {
    const { trial } = this.game.player;
    const { stepsTaken, current } = trial;
    const hasEnded = trial.result !== undefined;
    const drawn = this.drawnSearch;
    if (drawn?.trial === trial && drawn.stepsTaken === stepsTaken && drawn.hasEnded === hasEnded) return;
    this.drawnSearch = { trial, stepsTaken, hasEnded };
    const { open, closed } = trial.sets();
    for (const point of closed) this.sets.add(point, COLOURS.closed);
    for (const point of open) this.sets.add(point, COLOURS.open);
    this.sets.show();
    if (current && !hasEnded) this.current.add(current, COLOURS.path);
    this.current.show();
  }

  private drawPaths(): void {
    const paths = this.game.seekers.flatMap(({ trial }): Path | [] => trial.result?.path ?? []);
    const drawn = this.view.current.extraPaths;
    if (paths.length !== drawn.length || paths.some((path, index) => path !== drawn[index])) {
      this.view.set({ extraPaths: paths });
    }
  }
}
