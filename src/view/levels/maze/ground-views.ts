import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { type Random, seededRandom, type Vec3, vec3 } from 'hotfoot/math';
import { middle, span } from '../../../game/layout/frame.ts';
import type { Extent } from '../../../game/layout/layout.ts';
import type { Outline } from '../../../game/layout/solids.ts';
import { Batch, levelCorners, UP } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { createFlames, tongue } from '../../scenery/flames.ts';
import { band } from '../../scenery/kit.ts';
import { mix, PALETTE } from '../../scenery/palette.ts';
import type { Frame } from '../level-view.ts';
import type { Part } from '../parts/part.ts';

const COAL: Outline = [
  [1, 0],
  [0.7, 0.7],
  [0, 1],
];
const COALS_PER_FIRE = 110;
const FLAMES_PER_FIRE = 24;
const FLAME_HEIGHT = 1.5;
const EMBER = new Color3(0.85, 0.2, 0.05);
const SWIRL = { arms: 5, segments: 20, radius: 3, turns: 0.55, width: 0.07, radiansPerSecond: 0.35 };

function scatter({ x, z }: Extent, count: number, random: Random): Vec3[] {
  // Evenly along the longer side, so that no stretch of a fire looks safe.
  const isAlongX = span(x) > span(z);
  return Array.from({ length: count }, (_, index) => {
    const [along, across] = [(index + 0.5) / count, 0.1 + 0.8 * random()];
    return vec3(x[0] + span(x) * (isAlongX ? along : across), 0.03, z[0] + span(z) * (isAlongX ? across : along));
  });
}

/** Opaque, since so many flames that added their light would burn out to white. */
function flame({ materials }: Environment): Mesh {
  const { flame, gold, sunGlow } = PALETTE;
  const batch = new Batch();
  const core = tongue(0.55 * FLAME_HEIGHT).map((corner) => ({ ...corner, z: 0.03 }));
  batch.polygon(tongue(FLAME_HEIGHT), [gold, flame, flame, EMBER, flame, flame]);
  batch.polygon(core, [sunGlow, sunGlow, gold, gold, gold, sunGlow]);
  return batch.toMesh('fire', materials.unlit);
}

/** Beds of glowing coals, in flames. */
export function drawFires(environment: Environment, fires: readonly Extent[]): void {
  const random = seededRandom(fires.length);
  const beds = new Batch();
  for (const fire of fires) {
    beds.box(band(fire, [0, 0.02], 0.2), PALETTE.recess);
    beds.polygon(levelCorners(fire, 0.03), EMBER);
    for (const foot of scatter(fire, COALS_PER_FIRE, random)) {
      const size = 0.14 + 0.2 * random();
      beds.lathe(
        foot,
        size,
        size / 2,
        COAL,
        [PALETTE.flame, mix(PALETTE.recess, EMBER, random() / 2), PALETTE.recess],
        5,
      );
    }
  }
  beds.toMesh('coals', environment.materials.unlit);
  createFlames(
    environment,
    fires.flatMap((fire) => scatter(fire, FLAMES_PER_FIRE, random)),
    flame(environment),
  );
}

function swirl(): Batch {
  const { arms, segments, radius, turns, width } = SWIRL;
  const batch = new Batch();
  for (let arm = 0; arm < arms; arm++) {
    batch.grid(segments + 1, 3, (segment, edge) => {
      const share = segment / segments;
      const angle = (arm / arms + share * turns + (edge - 1) * width) * 2 * Math.PI;
      const position = vec3(Math.sin(angle) * share * radius, 0.02, Math.cos(angle) * share * radius);
      const depth = edge === 1 ? 0.75 * (1 - share ** 3) : 0.6 * (1 - share) ** 3;
      return { position, normal: UP, colour: mix(PALETTE.quicksand, PALETTE.darkWood, depth) };
    });
  }
  return batch;
}

/** A slow whirl on each patch. */
export function drawQuicksand(environment: Environment, patches: readonly Extent[]): Part {
  const batch = swirl();
  const whirls = patches.map(({ x, z }) => {
    const whirl = batch.toMesh('quicksand', environment.materials.grains.plain);
    whirl.position.set(middle(x), 0, middle(z));
    whirl.receiveShadows = true;
    return whirl;
  });
  return ({ seconds }: Frame): void => {
    for (const whirl of whirls) whirl.rotation.y += SWIRL.radiansPerSecond * seconds;
  };
}
