import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Crowd } from '../../../core/agents/planners/crowd.ts';
import { FieldPlanner } from '../../../core/agents/planners/field-planner.ts';
import type { Navigation } from '../navigation.ts';
import type { AgentOptions, CrowdOptions, Target } from '../options.ts';
import { travellerOf } from '../route-wishes.ts';
import { checkAgentOptions, NavigationAgent } from './navigation-agent.ts';
import { type TrackedTarget, track } from './tracked-target.ts';

/** Agents that chase one target and share one search, however many they are. Get one from `Navigation.addCrowd`. */
export class NavigationCrowd {
  /** @internal */
  readonly core: Crowd;
  /** @internal One, or none. */
  targets: readonly TrackedTarget[] = [];
  private readonly navigation: Navigation;
  private readonly members = new Set<NavigationAgent>();

  /** @internal */
  constructor(navigation: Navigation, target: Target | null, { type, areaCosts }: CrowdOptions) {
    this.navigation = navigation;
    this.core = new Crowd(navigation.navigatorAsItIs(type), travellerOf({ areaCosts }));
    this.setTarget(target);
    navigation.bodies.crowds.add(this);
  }

  /** A member with `areaCosts`, a `damageBudget` or spots of its own has the crowd's target, but plans for itself. */
  addAgent(node: TransformNode, options: AgentOptions = {}): NavigationAgent {
    const { core, members } = this;
    const { bodies, world } = this.navigation;
    const { navigator } = core;
    if (!bodies.crowds.has(this)) throw new Error('This crowd has been disposed.');
    if (options.type !== undefined && options.type !== navigator.type) {
      throw new RangeError(`type must be the crowd's, "${navigator.type}", not "${options.type}". Add a crowd for it.`);
    }
    checkAgentOptions(options);
    return bodies.add(node, navigator, options, (setup) => {
      const agent = world.addAgent(navigator, setup.feet, new FieldPlanner(core));
      agent.journey.traveller.areaCosts = core.traveller.areaCosts;
      agent.journey.shareTargets(core.targets);
      const member = new NavigationAgent(setup, agent, options, this);
      members.add(member);
      member.onDisposeObservable.add(() => members.delete(member));
      return member;
    });
  }

  /** With null they finish their moves and stand. */
  setTarget(target: Target | null): void {
    this.targets = track(target ? [target] : [], this.targets);
    this.beginUpdate();
  }

  /** Disposes of its agents too, but not of their nodes. */
  dispose(): void {
    for (const member of this.members) member.dispose();
    this.core.clear();
    this.navigation.bodies.crowds.delete(this);
  }

  /** @internal */
  beginUpdate(): void {
    const { core } = this;
    const before = core.targets;
    this.targets[0]?.read(this.navigation.reportError);
    if (this.targets[0]?.isGone) this.targets = [];
    core.setTarget(this.targets[0]?.position);
    if (core.targets !== before) for (const member of this.members) member.core.journey.shareTargets(core.targets);
  }
}
