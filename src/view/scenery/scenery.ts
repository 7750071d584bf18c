import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { span } from '../../game/layout/frame.ts';
import type { Extent, Piece, Place } from '../../game/layout/layout.ts';
import { createBackdrop } from './backdrop.ts';
import type { Environment } from './environment.ts';
import { createFlames, createHalos } from './flames.ts';
import { Kit } from './kit.ts';
import { paintLamplight } from './lamplight.ts';
import { PALETTE } from './palette.ts';
import { drawPiece } from './pieces/draw-piece.ts';

export interface Scenery {
  /** The parent of all its meshes. */
  readonly root: TransformNode;
  dispose(): void;
}

/** The desert lies just under the level's ground, so that the two never flicker. */
const DESERT_DIP = 0.03;

function build(environment: Environment, pieces: readonly Piece[], isStill: boolean): Scenery {
  const scenery = createEmpty(environment);
  for (const _ of draw(environment, pieces, isStill, scenery.root));
  return scenery;
}

function createEmpty({ scene }: Environment): Scenery {
  const root = new TransformNode('scenery', scene);
  return { root, dispose: (): void => root.dispose() };
}

/** Pauses after each piece and each mesh. */
function* draw(
  environment: Environment,
  pieces: readonly Piece[],
  isStill: boolean,
  root: TransformNode,
): Generator<void> {
  const kit = new Kit(pieces, environment.hour.isDark);
  for (const piece of pieces) {
    drawPiece(kit, piece);
    yield;
  }
  const lamps = [...kit.lamps, ...kit.flames.map((position) => ({ position, colour: PALETTE.flame, power: 1 }))];
  for (const mesh of kit.eachMesh(environment.materials)) {
    if (kit.isDark) paintLamplight(mesh, lamps, kit.space);
    mesh.parent = root;
    mesh.receiveShadows = true;
    if (isStill) environment.addStillShadowCaster(mesh);
    else environment.addShadowCaster(mesh);
    yield;
  }
  if (kit.flames.length > 0) createFlames(environment, kit.flames).parent = root;
  if (!kit.lit.isEmpty) kit.lit.toMesh('scenery lit', environment.materials.unlit).parent = root;
  if (kit.lamps.length > 0) createHalos(environment, kit.lamps).parent = root;
}

/** The rectangle that the desert leaves free: that of all the ground, as high as its largest piece. */
function plotOf({ pieces, bounds: { min, max } }: Place): Extent {
  const grounds = pieces.filter(({ kind }) => kind === 'ground');
  if (grounds.length === 0) return { x: [min.x, max.x], y: [min.y, min.y], z: [min.z, max.z] };
  const [largest] = grounds.toSorted((a, b) => span(b.x) * span(b.z) - span(a.x) * span(a.z));
  const [xs, zs] = [grounds.flatMap(({ x }) => x), grounds.flatMap(({ z }) => z)];
  return {
    x: [Math.min(...xs), Math.max(...xs)],
    y: [min.y, largest.y[1] - DESERT_DIP],
    z: [Math.min(...zs), Math.max(...zs)],
  };
}

/**
 * Draws a level's pieces in a few meshes, with the desert around them, and fits the shadows to its bounds.
 * With no ground among the pieces, the desert starts at the foot of the bounds.
 */
export function buildScenery(environment: Environment, place: Place): Scenery {
  const scenery = build(environment, place.pieces, true);
  for (const mesh of createBackdrop(environment.materials, plotOf(place))) {
    mesh.parent = scenery.root;
    mesh.receiveShadows = true;
  }
  environment.fitShadows(place.bounds);
  return scenery;
}

/** Draws pieces that stand still, with no desert, for a level that replaces them as it runs. */
export function buildStillPieces(environment: Environment, pieces: readonly Piece[]): Scenery {
  return build(environment, pieces, true);
}

/** As `buildStillPieces`, a little at a time. `keep` is given the scenery first, in case it is never finished. */
export function* buildInSteps(
  environment: Environment,
  pieces: readonly Piece[],
  keep: (scenery: Scenery) => void,
): Generator<void> {
  const scenery = createEmpty(environment);
  keep(scenery);
  yield* draw(environment, pieces, true, scenery.root);
}

/** Draws pieces that move as one, such as a gate: move the `root`. */
export function buildProp(environment: Environment, pieces: readonly Piece[]): Scenery {
  return build(environment, pieces, false);
}
