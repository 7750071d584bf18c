import { type Vec3, vec3 } from 'hotfoot/math';
import { around, SIDES, Frame as Sides } from '../../../game/layout/frame.ts';
import type { Extent } from '../../../game/layout/layout.ts';
import { beam, masonry } from '../../../game/layout/pieces.ts';
import type { Track } from '../../../game/levels/maze/layout.ts';
import type { Shuttle } from '../../../game/levels/maze/machines/shuttle.ts';
import type { Effects } from '../../effects/effects.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { DYES, PALETTE } from '../../scenery/palette.ts';
import { buildProp } from '../../scenery/scenery.ts';
import type { Frame } from '../level-view.ts';
import { follow, litMesh, type Part } from '../parts/part.ts';

/** The block trembles for this long before it sets off. */
const WARNING_SECONDS = 1;
const TREMBLE = 0.03;
const PUFFS_PER_SECOND = 30;
const POST_HEIGHT = 1.1;

/** A band around the block, and an eye on each face. */
function carvings(block: Extent): Batch {
  const batch = new Batch();
  for (const side of SIDES) {
    const face = new Sides(block, side);
    const { width, height, depth } = face;
    const diamond = (across: number, up: number, out: number): Vec3[] =>
      [
        [-across, 0],
        [0, -up],
        [across, 0],
        [0, up],
      ].map(([x, y]) => face.point(width / 2 + x, height / 2 + y, depth + out));
    for (const y of [0.4, height - 0.55])
      batch.box(face.extent([0, width], around(y, 0.35), [depth, depth + 0.04]), DYES[0]);
    batch.polygon(diamond(1.6, 0.95, 0.02), DYES[0]);
    batch.polygon(diamond(1.25, 0.68, 0.04), PALETTE.limewash);
    batch.polygon(diamond(0.5, 0.66, 0.06), PALETTE.gold);
    batch.polygon(diamond(0.18, 0.45, 0.08), PALETTE.recess);
  }
  return batch;
}

export function drawBlock(environment: Environment, effects: Effects, shuttle: Shuttle): Part {
  const {
    size,
    track: [from, to],
    restSeconds,
  } = shuttle.options;
  const block = masonry(around(0, size.x), around(0, size.z), size.y);
  const { root } = buildProp(environment, [block]);
  litMesh(environment, 'block carvings', carvings(block)).parent = root;

  const track = new Batch();
  const x = around((from.x + to.x) / 2, Math.abs(to.x - from.x) + size.x);
  const z = around(from.z, size.z);
  track.box({ x, y: [0, 0.015], z }, PALETTE.rubble.scale(0.8));
  for (const share of [0.2, 0.8]) track.box({ x, y: [0, 0.03], z: around(z[0] + share * size.z, 0.3) }, DYES[0]);
  litMesh(environment, 'block track', track);

  return (frame: Frame): void => {
    follow(root, shuttle, frame);
    const isStirring = shuttle.restedSeconds > restSeconds - WARNING_SECONDS;
    if (frame.seconds === 0 || !(isStirring || !shuttle.isAtRest)) return;
    root.position.z += TREMBLE * (Math.random() - 0.5);
    const { position } = shuttle;
    const foot = vec3(
      position.x + (Math.random() - 0.5) * size.x,
      0,
      position.z + (Math.sign(Math.random() - 0.5) * size.z) / 2,
    );
    effects.trail(foot, PUFFS_PER_SECOND * frame.seconds, 2);
  };
}

/** A raft of planks that runs on two rails between the docks. */
export function drawFerry(environment: Environment, shuttle: Shuttle, [north, south]: Track): Part {
  const { size } = shuttle.options;
  const [halfX, halfZ] = [size.x / 2, size.z / 2];
  const { root } = buildProp(environment, [beam(around(0, size.x), around(0, size.z), size.y)]);
  const [trim, rails] = [new Batch(), new Batch()];
  for (const x of [-halfX, halfX]) {
    trim.box({ x: around(x, 0.3), y: [-0.1, size.y + 0.08], z: around(0, size.z) }, DYES[0]);
    for (const z of [0.2 - halfZ, halfZ - 0.2]) {
      trim.box({ x: around(x, 0.2), y: [0, size.y + POST_HEIGHT], z: around(z, 0.2) }, PALETTE.darkWood);
      trim.box({ x: around(x, 0.3), y: around(size.y + POST_HEIGHT, 0.22), z: around(z, 0.3) }, PALETTE.gold);
    }
    rails.box(
      { x: around(north.x + 0.7 * x, 0.25), y: [-size.y - 0.3, -size.y], z: [north.z, south.z] },
      PALETTE.darkWood,
    );
  }
  for (const dock of [north, south]) {
    const z = dock.z + Math.sign(dock.z - (north.z + south.z) / 2) * 0.25;
    rails.box({ x: around(dock.x, size.x), y: [0, 0.02], z: around(z, 0.5) }, DYES[0]);
  }
  litMesh(environment, 'ferry trim', trim).parent = root;
  litMesh(environment, 'ferry rails', rails);
  return (frame: Frame): void => follow(root, shuttle, frame);
}
