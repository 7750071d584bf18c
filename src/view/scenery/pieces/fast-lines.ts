import { around, middle } from '../../../game/layout/frame.ts';
import type { Piece } from '../../../game/layout/layout.ts';
import { band, type Kit } from '../kit.ts';
import { PALETTE } from '../palette.ts';
import { divide, Face, type FacePoint, facesOf } from './face.ts';

const COPING = 0.09;
const FRIEZE = 0.42;
const TRACK_WIDTH = 0.8;
const TRACK_BAY = 0.55;
/** The track lies as high as a runner's waist, and arches as the run does. */
const TRACK_HEIGHT = 0.9;
const TRACK_ARCH = 0.75;
/** A shorter track only shows, on the end of a wall, that there is one round the corner. It has no arch. */
const SHORTEST_RUN = 3;

/** A whitewashed wall with a gold coping, over a band of arrowheads that point up. */
export function drawParapet(kit: Kit, piece: Piece): void {
  const top = piece.y[1];
  kit.block(piece, { grain: 'plaster', colour: PALETTE.limewash });
  kit.plain.box(band(piece, [top - COPING, top + 0.01], 0.04), PALETTE.speed);
  kit.plain.box(band(piece, [top - COPING - FRIEZE, top - COPING], 0.015), PALETTE.indigo);
  for (const face of facesOf(piece)) {
    const [low, high] = [face.height - FRIEZE, face.height - 2 * COPING];
    for (const bay of divide([0, face.width], FRIEZE)) {
      const [left, right] = around(middle(bay), 0.7 * FRIEZE);
      const head: FacePoint[] = [
        [left, low],
        [right, low],
        [middle(bay), high],
      ];
      kit.plain.polygon(face.shape(head, 0.025), PALETTE.speed);
    }
  }
}

/** An indigo ribbon with gold lozenges, which shows the line that a runner takes. */
export function drawWallTrack(kit: Kit, piece: Piece): void {
  const face = new Face(piece, piece.facing);
  const arch = face.width < SHORTEST_RUN ? 0 : TRACK_ARCH;
  const on = (across: number, aside: number): FacePoint => {
    const share = across / face.width;
    return [across, TRACK_HEIGHT + arch * 4 * share * (1 - share) + aside * TRACK_WIDTH];
  };
  for (const bay of divide([0, face.width], TRACK_BAY)) {
    const [left, right] = bay;
    const strip = (half: number): FacePoint[] => [on(left, -half), on(right, -half), on(right, half), on(left, half)];
    const lozenge = [on(left, 0), on(middle(bay), -0.3), on(right, 0), on(middle(bay), 0.3)];
    kit.plain.polygon(face.shape(strip(0.5), 0), PALETTE.speed);
    kit.plain.polygon(face.shape(strip(0.42), 0.012), PALETTE.indigo);
    kit.plain.polygon(face.shape(lozenge, 0.024), PALETTE.speed);
  }
}
