import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { distance, lerp, type Vec3, vec3 } from 'hotfoot/math';
import { type Plan, plansOf } from '../../../game/levels/siege/plans.ts';
import type { Siege } from '../../../game/levels/siege/siege.ts';
import type { Drawing, Overlay } from '../level-view.ts';
import { createGhost } from './ghosts.ts';

const COLOURS = { digger: '#1f6fff', burrower: '#c02cff', breaks: '#ff2d2d' } as const;
const DOT_SIZE = 0.2;
const DOT_SPACING = 0.45;
const DOOMED_OPACITY = 0.3;
/** Drawn after the world and over it, since much of a route is underground. */
const OVER_THE_WORLD = 1;

export function routesOverlay(scene: Scene, game: Siege): Overlay {
  return {
    name: 'Ways in',
    legend: [
      { colour: COLOURS.digger, meaning: "A digger's route" },
      { colour: COLOURS.burrower, meaning: "A burrower's route" },
      { colour: COLOURS.breaks, meaning: 'A block that it means to break' },
    ],
    show: (): Drawing => drawRoutes(scene, game),
  };
}

function drawRoutes(scene: Scene, game: Siege): Drawing {
  const diggers = createGhost(scene, DOT_SIZE, Color3.FromHexString(COLOURS.digger), 1);
  const burrowers = createGhost(scene, DOT_SIZE, Color3.FromHexString(COLOURS.burrower), 1);
  const doomed = createGhost(scene, game.volume.blockSize, Color3.FromHexString(COLOURS.breaks), DOOMED_OPACITY);
  const meshes = [diggers, burrowers, doomed];
  for (const mesh of meshes) mesh.renderingGroupId = OVER_THE_WORLD;
  return {
    update(): void {
      const plans = plansOf(game.raiders, game.navigation.profile, game.volume);
      const dotsOf = (kind: Plan['kind']): Vec3[] =>
        plans.filter((plan) => plan.kind === kind).flatMap(({ line }) => dotsAlong(line));
      putAt(diggers, dotsOf('digger'));
      putAt(burrowers, dotsOf('burrower'));
      putAt(
        doomed,
        plans.flatMap(({ breaks }) => breaks),
      );
    },
    dispose(): void {
      for (const mesh of meshes) mesh.dispose(false, true);
    },
  };
}

/** Spaced from the far end, so that the dots stay put as the enemy advances. */
function dotsAlong(line: readonly Vec3[]): Vec3[] {
  const dots: Vec3[] = [];
  let along = 0;
  for (let index = line.length - 1; index > 0; index--) {
    const length = distance(line[index], line[index - 1]);
    for (; along < length; along += DOT_SPACING) dots.push(lerp(vec3(), line[index], line[index - 1], along / length));
    along -= length;
  }
  return dots;
}

function putAt(mesh: Mesh, points: readonly Vec3[]): void {
  mesh.setEnabled(points.length > 0);
  if (points.length === 0) return;
  const matrices = points.flatMap(({ x, y, z }) => [...Matrix.Translation(x, y, z).m]);
  mesh.thinInstanceSetBuffer('matrix', Float32Array.from(matrices));
}
