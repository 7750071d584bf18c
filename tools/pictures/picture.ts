import type { GamePage } from '../../test/browser/support/game-page.ts';

export interface Picture {
  /** From the project's root. A `.webp` with `seconds` is a film. */
  readonly path: string;
  /** As in the address: `?level=maze&watch`. Empty for the menu. */
  readonly query: string;
  /** The width of the file. It is drawn larger, at 16:9, and scaled down. */
  readonly width: number;
  /** Keeps the HUD and the panels, which are otherwise hidden. */
  readonly showsPage?: boolean;
  readonly seconds?: number;
  readonly seed?: number;
  /** How much of the chase is searched for its liveliest moment; a minute by default. */
  readonly withinSeconds?: number;
  /** Plays up to the moment, once the level runs. Without it, the liveliest moment of the chase is taken. */
  readonly arrange?: (game: GamePage) => Promise<void>;
}

type Point = readonly [x: number, y: number, z: number];

/** Flies the camera to a fixed place. */
export async function viewFrom(game: GamePage, from: Point, to: Point): Promise<void> {
  await game.page.evaluate((viewpoint) => window.harness.view(viewpoint), { from, to });
}
