import { DEFAULT_PROFILE } from 'hotfoot';
import { middle, span } from '../../../game/layout/frame.ts';
import type { Extent, Range } from '../../../game/layout/layout.ts';
import { SLIDE_GAP } from '../../../game/layout/solids.ts';
import type { Kit } from '../kit.ts';
import { PALETTE } from '../palette.ts';
import { divide, type Face, facesOf } from './face.ts';

/** Ledges lower than this are hopped onto. */
const LOWEST_CLIMB = DEFAULT_PROFILE.jumpHeight + 0.1;
/** The top of a thin wall does not count as a floor to climb from. */
const NARROWEST_FLOOR = 1.1;
const TILE = 0.6;
const BAND_HEIGHT = 0.21;
const BAND_DEPTH = 0.06;
const TOOTH = 0.1;
/** Clear of a cornice. */
const BAND_OUT = 0.075;
const STRIPE = 0.3;
const VALANCE_HEIGHT = 0.42;
const VALANCE_POINT = 0.12;

function isClimbable({ space }: Kit, face: Face, across: number): boolean {
  const lip = face.at(across, face.height + 0.1, 2 * DEFAULT_PROFILE.radius);
  const rise = lip.y - 0.1 - space.floorUnder(lip);
  const isFree = (up: number, out: number): boolean => !space.contains(face.at(across, face.height + up, out));
  const hasRoom =
    isFree(0.1, -0.1) && isFree(1.5, -0.1) && isFree(0.1, 2 * DEFAULT_PROFILE.radius) && isFree(-0.1, 0.1);
  if (!hasRoom || rise < LOWEST_CLIMB || rise > DEFAULT_PROFILE.reach) return false;
  const floorAside = (aside: number): number =>
    space.floorUnder(face.at(across + aside, face.height + 0.1, 2 * DEFAULT_PROFILE.radius));
  return [-NARROWEST_FLOOR, NARROWEST_FLOOR].some((aside) => floorAside(aside) >= floorAside(0));
}

/** Lays turquoise tiles along each stretch of the top edge that a runner can climb from the floor below. */
export function markClimbs(kit: Kit, extent: Extent): void {
  for (const face of facesOf(extent)) {
    const top = face.height + 0.02;
    const back = -Math.min(BAND_DEPTH, face.depth / 2);
    divide([-BAND_OUT, face.width + BAND_OUT], TILE).forEach((tile, index) => {
      if (!isClimbable(kit, face, middle(tile))) return;
      const [left, right] = tile;
      const colour = PALETTE.climb.scale(index % 2 ? 1 : 0.93);
      // Bands that cross at a corner lie at different heights, or they would flicker.
      const lid = top + Math.abs(face.forward.x) * 0.006;
      kit.plain.polygon(face.rectangle(tile, [top - BAND_HEIGHT, lid], BAND_OUT), colour);
      kit.plain.polygon(
        [
          face.at(left, lid, BAND_OUT),
          face.at(right, lid, BAND_OUT),
          face.at(right, lid, back),
          face.at(left, lid, back),
        ],
        colour,
      );
      const base = top - BAND_HEIGHT;
      const tooth = face.shape(
        [
          [left, base],
          [middle(tile), base - TOOTH],
          [right, base],
        ],
        BAND_OUT,
      );
      kit.plain.polygon(tooth, colour);
    });
  }
}

/** Hangs a red and white valance over a gap to slide through. The face's foot is on the floor. */
export function markSlide(kit: Kit, face: Face, across: Range): void {
  const hem = SLIDE_GAP + VALANCE_POINT / 2;
  const top = hem + VALANCE_HEIGHT;
  divide(across, Math.min(STRIPE, span(across))).forEach((stripe, index) => {
    const [left, right] = stripe;
    const outline = face.shape(
      [
        [left, top],
        [left, hem],
        [middle(stripe), hem - VALANCE_POINT],
        [right, hem],
        [right, top],
      ],
      0.04,
    );
    kit.plain.polygon(outline, index % 2 ? PALETTE.limewash : PALETTE.slide);
  });
  kit.plain.box(face.ledge(across, [top, top + 0.07], 0.07), PALETTE.darkWood);
}
