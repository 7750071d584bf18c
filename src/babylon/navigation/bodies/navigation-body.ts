import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Observable, type Observer } from '@babylonjs/core/Misc/observable.js';
import type { Node } from '@babylonjs/core/node.js';
import type { BodyController } from '../../../core/agents/body-controller.ts';
import type { Navigator } from '../../../core/agents/navigator/navigator.ts';
import type { Body } from '../../../core/motor/body.ts';
import type { Profile } from '../../../core/motor/profile.ts';
import { type Vec3, vec3 } from '../../../core/vec3.ts';
import { checkBoolean, checkNumber, checkPoint, toVector3 } from '../arguments.ts';
import type { Navigation } from '../navigation.ts';
import type { AgentState, BodyOptions } from '../options.ts';
import { NodeDriver } from './node-driver.ts';
import { StateAnimations } from './state-animations.ts';

/** @internal What a new body needs of its navigation. */
export interface BodySetup {
  readonly navigation: Navigation;
  readonly navigator: Navigator;
  readonly node: TransformNode;
  readonly originHeight: number;
  readonly feet: Vec3;
}

/** @internal What animates a body in place of its `animations`. */
export interface Presenter {
  show(body: Readonly<Body>, blend: number, seconds: number): void;
  stop(): void;
}

/** A node that Hotfoot moves over the level: an agent or a player. */
export abstract class NavigationBody {
  /** Told each new state. */
  readonly onStateChangedObservable = new Observable<AgentState>();
  /** Told when it has fallen out of the level. It then stays where it is until a `teleport`. */
  readonly onLostObservable = new Observable<NavigationBody>();
  /** Told the points of damage that an area does to it, on each tick on which it takes some. */
  readonly onDamagedObservable = new Observable<number>();
  readonly onDisposeObservable = new Observable<NavigationBody>();
  readonly navigation: Navigation;
  readonly node: TransformNode;
  /** The name of its agent type: `default` for the bake's own profile. */
  readonly type: string;
  readonly profile: Profile;
  /** Where it is and what it is doing, with no copies made: for code that reads many bodies in every frame. */
  readonly body: Readonly<Body>;
  /** @internal */
  readonly navigator: Navigator;
  /** @internal */
  readonly animationGroups: BodyOptions['animations'];
  private readonly controller: BodyController;
  private readonly driver: NodeDriver;
  private readonly animations: StateAnimations | undefined;
  private readonly nodeObserver: Observer<Node>;
  private presenter: Presenter | undefined;
  private toldState: AgentState = 'idle';
  private wasLost = false;
  private isNodeLent = false;
  private hasBeenDisposed = false;

  /** @internal */
  protected constructor(setup: BodySetup, controller: BodyController, options: BodyOptions) {
    this.navigation = setup.navigation;
    this.navigator = setup.navigator;
    this.node = setup.node;
    this.controller = controller;
    this.body = controller.body;
    this.type = setup.navigator.type;
    this.profile = setup.navigator.profile;
    this.animationGroups = options.animations;
    this.animations = options.animations && new StateAnimations(options.animations);
    this.driver = new NodeDriver(setup.node, setup.originHeight);
    controller.body.heading = this.driver.heading;
    this.nodeObserver = setup.node.onDisposeObservable.add(() => this.dispose());
    this.show(1, 0);
  }

  get state(): AgentState {
    return this.body.state;
  }

  /** The name of the move that it is performing, such as `jump` or `ladder`; null while it runs or stands. */
  get move(): string | null {
    return this.controller.moveName ?? null;
  }

  /** Where its feet are. A copy. */
  get position(): Vector3 {
    return toVector3(this.isEnabled ? this.body.position : this.driver.feet);
  }

  /** In metres a second. A copy. */
  get velocity(): Vector3 {
    return toVector3(this.body.velocity);
  }

  /** Radians about Y: it faces (sin, 0, cos). Running turns it again. */
  get heading(): number {
    return this.body.heading;
  }

  set heading(radians: number) {
    this.controller.body.heading = checkNumber('heading', radians, Number.NEGATIVE_INFINITY);
  }

  /** While false the node is yours, for a ragdoll or a cut scene. With true it goes on from where the node is. */
  get isEnabled(): boolean {
    return this.controller.isEnabled;
  }

  set isEnabled(isEnabled: boolean) {
    if (checkBoolean('isEnabled', isEnabled) === this.isEnabled || this.isDisposed) return;
    if (isEnabled) {
      this.resumeFromNode();
      this.driver.takeOver();
    } else {
      this.controller.teleport(this.body.position);
      this.driver.release();
      (this.presenter ?? this.animations)?.stop();
    }
    this.controller.isEnabled = isEnabled;
  }

  get isDisposed(): boolean {
    return this.hasBeenDisposed;
  }

  /** Puts its feet on the ground at a point, or on the nearest ground, at once. An agent keeps its target. */
  teleport(point: Vec3): void {
    this.checkAlive();
    this.navigation.upkeep.finishGround(checkPoint('The point', point));
    this.controller.teleport(this.navigator.groundFor(point));
    this.driver.show(this.body, 1);
  }

  /** Throws it at a velocity, under collision and gravity. It lands, and then goes on. */
  push(velocity: Vec3): void {
    this.checkAlive();
    checkPoint('velocity', velocity);
    if (this.controller.isActive) this.controller.push(velocity);
  }

  /** Lets the node go. Disposing of the node does this too. */
  dispose(): void {
    if (this.isDisposed) return;
    this.hasBeenDisposed = true;
    this.nodeObserver.remove(true);
    this.navigation.world.removeBody(this.controller);
    this.driver.release();
    (this.presenter ?? this.animations)?.stop();
    this.onDisposeObservable.notifyObservers(this);
    for (const member of Object.values(this)) if (member instanceof Observable) member.clear();
  }

  /** @internal Leaves the node to the user's own code in the middle of a move, or takes it back. */
  lendNode(isLent: boolean): void {
    if (isLent) this.driver.show(this.body, 1);
    this.isNodeLent = isLent;
  }

  /** @internal */
  get nodeFeet(): Vec3 {
    return this.driver.feet;
  }

  /** @internal Tells the observers what happened in the last tick. */
  notify(): void {
    const { state, toldState, wasLost } = this;
    const { isLost, damage } = this.controller;
    this.toldState = state;
    this.wasLost = isLost;
    if (state !== toldState) this.onStateChangedObservable.notifyObservers(state);
    if (damage > 0) this.onDamagedObservable.notifyObservers(damage);
    if (!isLost || wasLost) return;
    this.onLostObservable.notifyObservers(this);
    // An observer may have teleported it.
    this.wasLost = this.controller.isLost;
  }

  /** @internal */
  show(blend: number, seconds: number): void {
    if (!this.isEnabled) return;
    const { body, driver, presenter } = this;
    const shownBlend = this.controller.isLost ? 1 : blend;
    if (!this.isNodeLent) driver.show(body, shownBlend);
    if (!presenter) this.animations?.update(this.state, seconds);
    else if (!this.isNodeLent) presenter.show(body, shownBlend, seconds);
    else presenter.show({ ...body, position: driver.feet, heading: driver.heading }, 1, seconds);
  }

  /** @internal */
  setPresenter(presenter: Presenter | undefined): void {
    (this.presenter ?? this.animations)?.stop();
    this.presenter = presenter;
    if (presenter) this.show(1, 0);
  }

  protected checkAlive(): void {
    if (this.isDisposed) throw new Error(`The agent or player of "${this.node.name}" has been disposed.`);
  }

  private resumeFromNode(): void {
    const { controller, driver, navigator } = this;
    const feet = checkPoint("The node's position", driver.feet);
    this.navigation.upkeep.finishGround(feet);
    const start = navigator.startFor(feet);
    controller.teleport(start.feet);
    controller.body.heading = driver.heading;
    if (start.isInAir) controller.push(vec3());
  }
}
