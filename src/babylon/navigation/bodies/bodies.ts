import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Observable } from '@babylonjs/core/Misc/observable.js';
import type { Navigator } from '../../../core/agents/navigator/navigator.ts';
import type { Body } from '../../../core/motor/body.ts';
import { TICK } from '../../../core/time.ts';
import { checkNode, checkPoint } from '../arguments.ts';
import type { Navigation } from '../navigation.ts';
import type { BodyOptions } from '../options.ts';
import { NavigationAgent } from './navigation-agent.ts';
import type { BodySetup, NavigationBody } from './navigation-body.ts';
import type { NavigationCrowd } from './navigation-crowd.ts';
import { NavigationPlayer } from './navigation-player.ts';
import { feetOf, measureOriginHeight } from './node-driver.ts';
import { checkAnimations } from './state-animations.ts';

/** A frame of exactly one tick must not lose that tick to rounding. */
const ROUNDING_SECONDS = 1e-9;

/** The agents, players and crowds of one navigation, and the clock that turns frames into their fixed ticks. */
export class Bodies {
  readonly agents = new Set<NavigationAgent>();
  readonly players = new Set<NavigationPlayer>();
  readonly crowds = new Set<NavigationCrowd>();
  /** Told at the end of each update. `blend` is how far the frame lies between the last two ticks. */
  readonly onFrameObservable = new Observable<{ blend: number; seconds: number }>();
  private readonly byNode = new Map<TransformNode, NavigationBody>();
  private readonly byBody = new Map<Body, NavigationAgent | NavigationPlayer>();
  private secondsOwed = 0;

  constructor(private readonly navigation: Navigation) {}

  /** Takes the node's own physics bodies out of the level for as long as the body that `create` makes lasts. */
  add<Added extends NavigationAgent | NavigationPlayer>(
    node: TransformNode,
    navigator: Navigator,
    options: BodyOptions,
    create: (setup: BodySetup) => Added,
  ): Added {
    const { navigation, byNode } = this;
    if (byNode.has(checkNode('The node', node))) throw new Error(`The node "${node.name}" already has an agent.`);
    checkAnimations(options.animations);
    const { originHeight = measureOriginHeight(node) } = options;
    const point = checkPoint("The node's position less its originHeight", feetOf(node, originHeight));
    const restore = navigation.level.ignore(node);
    try {
      navigation.upkeep.finishGround(point);
      const added = create({ navigation, navigator, node, originHeight, feet: navigator.groundFor(point) });
      this.enlist(added, restore);
      return added;
    } catch (error) {
      restore();
      throw error;
    }
  }

  ofNode(node: TransformNode): NavigationBody | undefined {
    return this.byNode.get(node);
  }

  ownerOf(body: Body): NavigationAgent | NavigationPlayer | undefined {
    return this.byBody.get(body);
  }

  update(seconds: number): void {
    const { agents, players, crowds, byNode } = this;
    this.navigation.upkeep.followMovers(seconds);
    this.navigation.upkeep.followCentres();
    for (const crowd of crowds) crowd.beginUpdate();
    for (const agent of agents) agent.beginUpdate();
    for (this.secondsOwed += seconds; this.secondsOwed > TICK - ROUNDING_SECONDS; ) {
      this.secondsOwed -= TICK;
      for (const player of players) player.tick();
      for (const agent of agents) if (agent.core.isActive) agent.behaviourHost.update(TICK);
      for (const crowd of crowds) crowd.core.tick();
      this.navigation.world.tick();
      for (const body of byNode.values()) body.notify();
      this.navigation.onTickObservable.notifyObservers(this.navigation);
      this.navigation.upkeep.followMovers(0);
    }
    const blend = Math.max(0, this.secondsOwed / TICK);
    for (const body of byNode.values()) body.show(blend, seconds);
    this.onFrameObservable.notifyObservers({ blend, seconds });
  }

  dispose(): void {
    this.secondsOwed = 0;
    for (const crowd of this.crowds) crowd.dispose();
    for (const body of this.byNode.values()) body.dispose();
  }

  private enlist(body: NavigationAgent | NavigationPlayer, restore: () => void): void {
    this.byNode.set(body.node, body);
    this.byBody.set(body.body, body);
    if (body instanceof NavigationAgent) this.agents.add(body);
    if (body instanceof NavigationPlayer) this.players.add(body);
    body.onDisposeObservable.add(() => {
      this.byNode.delete(body.node);
      this.byBody.delete(body.body);
      if (body instanceof NavigationAgent) this.agents.delete(body);
      if (body instanceof NavigationPlayer) this.players.delete(body);
      restore();
    });
  }
}
