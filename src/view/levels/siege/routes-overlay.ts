import type { Scene } from '@babylonjs/core/scene.js';
import { Marks } from 'hotfoot/debug';
import { type Vec3, vec3 } from 'hotfoot/math';
import { plansOf } from '../../../game/levels/siege/plans.ts';
import type { Siege } from '../../../game/levels/siege/siege.ts';
import { entry } from '../../overlays/colours.ts';
import type { Drawing, Overlay } from '../level-view.ts';

const COLOURS = { digger: 0x1f6fff, burrower: 0xc02cff, breaks: 0xff2d2d } as const;
const STROKE_PIXELS = 3;
/** One line over every edge of a cube, as corners whose bits are X, Y and Z. */
const CUBE_OUTLINE = [0, 1, 5, 4, 0, 2, 3, 1, 3, 7, 5, 7, 6, 4, 6, 2];

export function routesOverlay(scene: Scene, game: Siege): Overlay {
  return {
    name: 'Ways in',
    legend: [
      entry(COLOURS.digger, "A digger's route"),
      entry(COLOURS.burrower, "A burrower's route"),
      entry(COLOURS.breaks, 'A block that it means to break'),
    ],
    show: (): Drawing => drawRoutes(scene, game),
  };
}

function drawRoutes(scene: Scene, { raiders, blocks }: Siege): Drawing {
  const strokes = new Marks(scene, { shape: 'stroke', size: STROKE_PIXELS });
  // Much of a route is underground.
  strokes.showsThroughScenery = true;
  return {
    update(): void {
      for (const { kind, line, breaks } of plansOf(raiders, blocks)) {
        strokes.addLine(line, COLOURS[kind]);
        for (const centre of breaks) strokes.addLine(outlineOf(centre, blocks.blockSize), COLOURS.breaks);
      }
      strokes.show();
    },
    dispose: (): void => strokes.dispose(),
  };
}

function outlineOf({ x, y, z }: Vec3, side: number): Vec3[] {
  const offset = (corner: number, axis: number): number => (((corner >> axis) & 1) - 0.5) * side;
  return CUBE_OUTLINE.map((corner) => vec3(x + offset(corner, 0), y + offset(corner, 1), z + offset(corner, 2)));
}
