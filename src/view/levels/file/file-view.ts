import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { type ImportOptions, type LevelPart, type LevelSource, Painter, type Role, readLevel } from 'hotfoot/levels';
import { clone, seededRandom, type Vec3 } from 'hotfoot/math';
import { buildFileLevel } from '../../../game/levels/file/build-file-level.ts';
import type { FileChase } from '../../../game/levels/file/file-chase.ts';
import { createFlames } from '../../scenery/flames.ts';
import { element } from '../../ui/dom.ts';
import { VoxelView } from '../../voxels/voxel-view.ts';
import type { Frame, LevelView, Marker, Stage } from '../level-view.ts';
import type { LoadedLevel } from '../playable.ts';
import { BarriersView, throwDebris } from './barriers-view.ts';
import { drawDesertBelow } from './desert-look.ts';
import { FeaturesView } from './features-view.ts';
import { LevelMeshes } from './level-meshes.ts';

const FLAMES_PER_SQUARE_METRE = 3;
const MOST_FLAMES = 600;
const MOST_WARNINGS = 3;
const WARNING_SECONDS = 8;

export async function loadFileLevel(source: LevelSource, options: ImportOptions): Promise<LoadedLevel> {
  const file = await readLevel(source, options);
  return {
    createGame: (context) => buildFileLevel(file, context),
    createView: createFileView,
  };
}

async function createFileView(stage: Stage<FileChase>): Promise<LevelView> {
  const { environment, game, effects } = stage;
  const { file } = game.level;
  const painter = await Painter.open(stage.scene, file.parts);
  stage.signal.throwIfAborted();
  const meshes = new LevelMeshes(environment, file, painter);
  const partsIn = (...roles: Array<Role | undefined>): LevelPart[] =>
    file.parts.filter(({ tag }) => roles.includes(tag?.role));

  drawDesertBelow(environment, file.bounds);
  for (const mesh of meshes.draw(partsIn(undefined, 'scenery'))) environment.addStillShadowCaster(mesh);
  meshes.draw([...game.level.tagged('fire'), ...game.level.tagged('quicksand')].flatMap(({ parts }) => parts));
  const flames = flamesOn(partsIn('fire'));
  if (flames.length > 0) createFlames(environment, flames);
  const barriers = new BarriersView(environment, game.level.barriers, game.gates.levers, meshes);
  const features = new FeaturesView(environment, game.level, game.navigation, meshes);
  const blocks = file.blocks && new VoxelView(environment, game.navigation.blocks[0]);
  const warnings = showWarnings(stage, [...file.warnings, ...painter.warnings]);
  const uses = [
    game.gates.levers.length > 0 && 'Pull lever',
    (blocks || game.level.tagged('breakable').length > 0) && 'Break',
  ];

  return {
    buttons: uses.some(Boolean) ? { use: uses.filter(Boolean).join(' / ') } : {},
    markers: (): Marker[] => game.gates.unpulledLevers.map(({ position }) => ({ kind: 'place', position })),
    afterTick(): void {
      features.afterTick();
      if (warnings && game.seconds > WARNING_SECONDS) warnings.hidden = true;
      // Blocks throw their own.
      if (!blocks) for (const event of game.events) throwDebris(effects, event);
    },
    update({ seconds, blend }: Frame): void {
      features.update(blend);
      barriers.update(seconds);
      blocks?.update(seconds);
    },
    dispose: (): void => blocks?.dispose(),
  };
}

function showWarnings(stage: Stage<FileChase>, warnings: string[]): HTMLElement | undefined {
  if (warnings.length === 0) return undefined;
  const unlisted = warnings.length - MOST_WARNINGS;
  const lines = [...warnings.slice(0, MOST_WARNINGS), ...(unlisted > 0 ? [`And ${unlisted} more.`] : [])];
  const panel = element(
    'div',
    { className: 'panel note', role: 'status' },
    ...lines.map((line) => element('p', {}, line)),
  );
  stage.addPanel(panel, 'right');
  return panel;
}

/** Points scattered over the faces that look upwards. */
function flamesOn(parts: readonly LevelPart[]): Vec3[] {
  const random = seededRandom(1);
  const places: Vec3[] = [];
  for (const { positions, indices } of parts) {
    for (let corner = 0; corner < indices.length; corner += 3) {
      const [a, b, c] = [0, 1, 2].map((next) => Vector3.FromArray(positions, 3 * indices[corner + next]));
      const areaFromAbove = b.subtract(a).cross(c.subtract(a)).y / 2;
      for (let left = areaFromAbove * FLAMES_PER_SQUARE_METRE; left > random() && places.length < MOST_FLAMES; left--) {
        places.push(clone(Vector3.Lerp(a, Vector3.Lerp(b, c, random()), Math.sqrt(random()))));
      }
    }
  }
  return places;
}
