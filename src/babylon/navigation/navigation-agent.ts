import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Observable, type Observer } from '@babylonjs/core/Misc/observable.js';
import type { Node } from '@babylonjs/core/node.js';
import type { Agent } from '../../core/agents/agent.ts';
import { distance, type Vec3 } from '../../core/vec3.ts';
import { checkNumber, checkPoint, positionOf, toVector3 } from './arguments.ts';
import { feetOf, measureOriginHeight, NodeDriver } from './node-driver.ts';
import type { AgentOptions, AgentState, Target } from './options.ts';
import { StateAnimations } from './state-animations.ts';

/** `waiting` is giving way to another agent. `unreachable` is standing as near to the target as it can get. */
export type AgentStatus = 'idle' | 'moving' | 'waiting' | 'arrived' | 'unreachable';

/** @internal What an agent needs of the navigation or the crowd that it belongs to. */
export interface AgentHome {
  readonly isCrowd: boolean;
  groundFor(point: Vec3): Vec3;
  join(feet: Vec3, member: NavigationAgent): Agent;
  leave(agent: Agent, member: NavigationAgent): void;
}

/** Moves a node over the level. Get one from `Navigation.addAgent`. */
export class NavigationAgent {
  /** Told each new state. */
  readonly onStateChangedObservable = new Observable<AgentState>();
  /** Told each time that it comes within `stopDistance` of its target. */
  readonly onArrivedObservable = new Observable<NavigationAgent>();
  /** Told when it has come as near as it can to a target that is out of reach. It goes on if that changes. */
  readonly onUnreachableObservable = new Observable<NavigationAgent>();
  readonly node: TransformNode;
  private readonly home: AgentHome;
  private readonly agent: Agent;
  private readonly driver: NodeDriver;
  private readonly animations: StateAnimations | undefined;
  private readonly nodeObserver: Observer<Node>;
  private target: Target | null = null;
  private toldState: AgentState = 'idle';
  private toldStatus: AgentStatus = 'idle';
  private isDisposed = false;

  /** @internal */
  constructor(home: AgentHome, node: TransformNode, options: AgentOptions, radius: number) {
    const { pace = 1, stopDistance = radius, originHeight = measureOriginHeight(node) } = options;
    checkNumber('pace', pace, 0, 1);
    checkNumber('stopDistance', stopDistance, 0);
    const feet = home.groundFor(checkPoint("The node's position less its originHeight", feetOf(node, originHeight)));
    this.home = home;
    this.node = node;
    this.driver = new NodeDriver(node, originHeight);
    this.animations = options.animations && new StateAnimations(options.animations);
    this.agent = Object.assign(home.join(feet, this), { pace, stopDistance });
    this.agent.body.heading = this.driver.heading;
    this.nodeObserver = node.onDisposeObservable.add(() => this.dispose());
    this.show(1, 0);
  }

  get state(): AgentState {
    return this.agent.body.state;
  }

  get status(): AgentStatus {
    return this.agent.status;
  }

  /** Where its feet are. A copy. */
  get position(): Vector3 {
    return toVector3(this.agent.body.position);
  }

  /** In metres a second. A copy. */
  get velocity(): Vector3 {
    return toVector3(this.agent.body.velocity);
  }

  /** The share of the profile's run speed at which it runs, from 0 to 1. Jumps and other moves keep their speed. */
  get pace(): number {
    return this.agent.pace;
  }

  set pace(share: number) {
    this.agent.pace = checkNumber('pace', share, 0, 1);
  }

  get stopDistance(): number {
    return this.agent.stopDistance;
  }

  set stopDistance(metres: number) {
    this.agent.stopDistance = checkNumber('stopDistance', metres, 0);
  }

  /** Sets off for a point or a node, and follows it as it moves. With null it finishes its move and stands. */
  setTarget(target: Target | null): void {
    if (this.home.isCrowd) throw new Error("An agent in a crowd has the crowd's target. Call setTarget on the crowd.");
    const [before, after] = [this.agent.target, positionOf(target)];
    const isAtRest = this.status === 'arrived' || this.status === 'unreachable';
    if (isAtRest && before && after && distance(before, after) > this.stopDistance) {
      // Until a new route comes, the old one's ending would be taken for this target's.
      this.agent.guide.reset();
      this.agent.status = this.toldStatus = 'idle';
    }
    this.target = target;
    this.agent.setTarget(after);
  }

  /** Puts its feet on the ground at a point, or on the nearest ground, at once. It keeps its target. */
  teleport(point: Vector3): void {
    if (this.isDisposed) throw new Error('This agent has been disposed.');
    this.agent.teleport(this.home.groundFor(checkPoint('The point', point)));
    this.show(1, 0);
  }

  /** Lets the node go. Disposing of the node does this too. */
  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.home.leave(this.agent, this);
    this.nodeObserver.remove(true);
    this.driver.release();
    this.animations?.dispose();
    this.onStateChangedObservable.clear();
    this.onArrivedObservable.clear();
    this.onUnreachableObservable.clear();
  }

  /** @internal */
  readTarget(): void {
    if (!this.home.isCrowd) this.agent.setTarget(positionOf(this.target));
  }

  /** @internal */
  notify(): void {
    const { state, status, toldState, toldStatus } = this;
    [this.toldState, this.toldStatus] = [state, status];
    if (state !== toldState) this.onStateChangedObservable.notifyObservers(state);
    if (status === toldStatus) return;
    if (status === 'arrived') this.onArrivedObservable.notifyObservers(this);
    if (status === 'unreachable') this.onUnreachableObservable.notifyObservers(this);
  }

  /** @internal */
  show(blend: number, seconds: number): void {
    this.driver.show(this.agent.body, blend);
    this.animations?.update(this.state, seconds);
  }
}
