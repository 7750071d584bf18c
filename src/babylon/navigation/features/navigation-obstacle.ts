import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Obstacle } from '../../../core/agents/movers/obstacle.ts';
import type { Navigation } from '../navigation.ts';
import { NavigationFeature } from './navigation-feature.ts';

export interface ObstacleOptions {
  /** Solid wherever the node goes, and baked only when it comes to rest. False by default. */
  follow?: boolean;
}

/** A node that is solid to agents. Disposing of this is `removeObstacle`. Get one from `Navigation.addObstacle`. */
export class NavigationObstacle extends NavigationFeature {
  readonly node: TransformNode;
  readonly follows: boolean;
  private readonly moving: Obstacle | undefined;

  /** @internal */
  constructor(navigation: Navigation, node: TransformNode, follows: boolean) {
    const { level, world } = navigation;
    if (!follows) level.addObstacle(node);
    const mover = follows ? level.addMover(node) : undefined;
    super(navigation, node);
    this.node = node;
    this.follows = follows;
    this.moving = mover && world.movers.addObstacle(mover);
  }

  /** @internal Gives the node's obstacle, which is a new one unless it has one of the same kind. */
  static place(navigation: Navigation, node: TransformNode, follow: boolean): NavigationObstacle {
    navigation.catchUp();
    const old = NavigationObstacle.of(navigation, node);
    if (old?.follows !== follow) old?.dispose();
    else if (!follow) navigation.level.addObstacle(node);
    const obstacle = old?.follows === follow ? old : new NavigationObstacle(navigation, node, follow);
    navigation.catchUp();
    return obstacle;
  }

  /** @internal The obstacle that a node is. */
  static of({ features }: Navigation, node: TransformNode): NavigationObstacle | undefined {
    return [...features].filter((each) => each instanceof NavigationObstacle).find((each) => each.node === node);
  }

  /** Whether routes know of it. One that is followed is baked only while it rests. */
  get isBaked(): boolean {
    return !this.isDisposed && (this.moving?.mover.isBaked ?? true);
  }

  /** @internal */
  protected leaveWorld(): void {
    if (this.moving) this.navigation.world.movers.remove(this.moving);
    this.navigation.level.removeObstacle(this.node);
  }
}
