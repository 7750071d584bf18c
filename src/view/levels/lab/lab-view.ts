import type { Piece } from '../../../game/layout/layout.ts';
import { LAB_BOUNDS } from '../../../game/levels/lab/course.ts';
import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import { buildScenery, buildStillPieces, type Scenery } from '../../scenery/scenery.ts';
import type { LevelView, Stage } from '../level-view.ts';
import { CaseAddress } from './case-address.ts';
import { LabPanel } from './lab-panel.ts';
import { OrbitCamera } from './orbit-camera.ts';
import { PointerTools } from './pointer-tools.ts';
import { SearchView } from './search-view.ts';
import { TripMarkers } from './trip-markers.ts';

export function createLabView(stage: Stage<LabGame>): LevelView {
  const { game, environment } = stage;
  const address = new CaseAddress(stage);
  const panel = new LabPanel(stage, new PointerTools(stage), address);
  const orbit = new OrbitCamera(stage, panel.root);
  const parts = [address, panel, orbit, new SearchView(stage), new TripMarkers(stage)];
  address.read();
  stage.addPanel(panel.root);

  // The desert is built once, level with the yard, and the course again after each stroke of paint.
  buildScenery(environment, { pieces: [], bounds: { ...LAB_BOUNDS, min: { ...LAB_BOUNDS.min, y: 0 } } });
  let course: { pieces: readonly Piece[]; scenery: Scenery } | undefined;

  return {
    camera: orbit.camera,
    shortcuts: panel.transport.shortcuts,
    update(): void {
      const { pieces } = game.yard;
      if (pieces !== course?.pieces) {
        course?.scenery.dispose();
        course = { pieces, scenery: buildStillPieces(environment, pieces) };
      }
      for (const part of parts) part.update();
    },
  };
}
