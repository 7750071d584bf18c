import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Platform } from '../../../core/agents/movers/platform.ts';
import { clone, distance, type Vec3 } from '../../../core/vec3.ts';
import { checkNode, checkPoint, checkPositive, toVector3 } from '../arguments.ts';
import type { Navigation } from '../navigation.ts';
import { NavigationFeature } from './navigation-feature.ts';

export interface PlatformOptions {
  /** Two or more positions of the node, in the world, at which it halts, in the order in which it passes them. */
  stops: readonly Vec3[];
  /** How long a ride to the next stop takes, with the usual wait, which is what it costs. Guessed by default. */
  seconds?: number;
  /** How long agents wait for it to move before they give it up; 10 by default. With Infinity they never do. */
  patienceSeconds?: number;
}

const PATIENCE_SECONDS = 10;
const SAME_STOP_METRES = 0.01;

/** A ferry or a lift. You move its node. Get one from `Navigation.addPlatform`. */
export class NavigationPlatform extends NavigationFeature {
  readonly node: TransformNode;
  /** @internal */
  readonly core: Platform;

  /** @internal */
  constructor(navigation: Navigation, node: TransformNode, options: PlatformOptions) {
    checkNode('The platform', node);
    const stops = checkStops(options?.stops);
    const { seconds, patienceSeconds = PATIENCE_SECONDS } = options;
    if (seconds !== undefined) checkPositive('seconds', seconds);
    if (patienceSeconds !== Infinity) checkPositive('patienceSeconds', patienceSeconds);
    const mover = navigation.level.addMover(node);
    // The node's own body has left the level, so the ground is baked without it.
    navigation.upkeep.finishGround();
    super(navigation, node);
    this.node = node;
    this.core = navigation.world.movers.addPlatform(mover, { stops, seconds, patienceSeconds });
  }

  get stops(): Vector3[] {
    return this.core.stops.map(toVector3);
  }

  /** The position in `stops` of the one at which it has halted; null anywhere else. */
  get stop(): number | null {
    return this.core.hasHalted ? (this.core.stop ?? null) : null;
  }

  /** It has stood for so long that agents take it for fixed ground. It is back in service as soon as it moves. */
  get isStalled(): boolean {
    return this.core.isStalled;
  }

  /** @internal */
  protected leaveWorld(): void {
    this.navigation.world.movers.remove(this.core);
  }
}

function checkStops(stops: readonly Vec3[]): Vec3[] {
  if (!Array.isArray(stops)) throw new TypeError(`stops must be an array of positions, not ${stops}.`);
  const points = Array.from(stops, (stop, index) => clone(checkPoint(`stops[${index}]`, stop)));
  const isFirstThere = (point: Vec3, index: number): boolean =>
    points.findIndex((other) => distance(other, point) < SAME_STOP_METRES) === index;
  if (points.length >= 2 && points.every(isFirstThere)) return points;
  throw new RangeError('stops must hold two positions or more, and none of them twice.');
}
