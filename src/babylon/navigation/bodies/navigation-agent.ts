import { Observable } from '@babylonjs/core/Misc/observable.js';
import type { Agent } from '../../../core/agents/agent.ts';
import { courseOf } from '../../../core/agents/navigator/course.ts';
import { FieldPlanner } from '../../../core/agents/planners/field-planner.ts';
import { GridPlanner } from '../../../core/agents/planners/grid-planner.ts';
import { RUN } from '../../../core/moves/move.ts';
import { clone, distance, type Vec3 } from '../../../core/vec3.ts';
import type { Door } from '../../../core/world/door.ts';
import { checkBoolean, checkNumber, checkPoint, checkPositive, toVector3 } from '../arguments.ts';
import { NavigationDoor } from '../features/navigation-door.ts';
import type { AgentOptions, Spot, Target } from '../options.ts';
import { type Path, type PathStep, stepsOf, toPath, toPathStep } from '../path.ts';
import { checkAreaCosts, checkDamageBudget, travellerOf } from '../route-wishes.ts';
import { type Behaviour, BehaviourHost, type BehaviourRun, type Noise, type SightOptions } from './behaviour.ts';
import { type BodySetup, NavigationBody } from './navigation-body.ts';
import type { NavigationCrowd } from './navigation-crowd.ts';
import { Orders } from './orders.ts';
import { canSee } from './senses.ts';
import { type TrackedTarget, track } from './tracked-target.ts';

/**
 * `waiting` is giving way to another agent, or waiting for a door or a platform. `unreachable` is standing as near to
 * the target as it can get. `off-grid` is lost.
 */
export type AgentStatus = 'idle' | 'moving' | 'waiting' | 'arrived' | 'unreachable' | 'off-grid';

/** @internal Checks the options before anything is changed. */
export function checkAgentOptions(options: AgentOptions): void {
  const { pace = 1, stopDistance = 0 } = options;
  travellerOf(options);
  checkNumber('pace', pace, 0, 1);
  checkNumber('stopDistance', stopDistance, 0);
}

/** Moves a node to its target. Get one from `Navigation.addAgent`. */
export class NavigationAgent extends NavigationBody {
  /** Told each time that it comes within `stopDistance` of its target. */
  readonly onArrivedObservable = new Observable<NavigationAgent>();
  /** Told when it has come as near as it can to a target that is out of reach. It goes on if that changes. */
  readonly onUnreachableObservable = new Observable<NavigationAgent>();
  /** Told when it begins a jump or another move, and where that should end. */
  readonly onMoveStartedObservable = new Observable<PathStep>();
  /** Told when a jump or another move does not end where it should. It then plans anew by itself. */
  readonly onMoveFailedObservable = new Observable<PathStep>();
  /** Told each noise that carries to it. */
  readonly onHeardObservable = new Observable<Noise>();
  /** @internal */
  readonly core: Agent;
  /** @internal */
  readonly behaviourHost = new BehaviourHost(this);
  private readonly crowd: NavigationCrowd | undefined;
  private readonly orders = new Orders();
  private ownTargets: TrackedTarget[] = [];
  private ownPoints: Vec3[] = [];
  private toldDoor: Door | undefined;
  private toldMove: Agent['move'];
  private toldStatus: AgentStatus = 'idle';

  /** @internal */
  constructor(setup: BodySetup, core: Agent, options: AgentOptions, crowd?: NavigationCrowd) {
    super(setup, core, options);
    this.core = core;
    this.crowd = crowd;
    this.onDisposeObservable.add(() => this.behaviourHost.stop());
    if (options.areaCosts) this.areaCosts = options.areaCosts;
    if (options.damageBudget !== undefined) this.damageBudget = options.damageBudget;
    this.leaveFieldToDig();
    core.pace = options.pace ?? 1;
    core.stopDistance = options.stopDistance ?? this.profile.radius;
  }

  get status(): AgentStatus {
    if (this.isDisposed) return this.toldStatus;
    return this.core.isLost ? 'off-grid' : this.core.status;
  }

  /** The one of its targets that it is going for. */
  get target(): Target | null {
    return (this.crowd?.targets ?? this.ownTargets)[this.core.journey.targetIndex]?.target ?? null;
  }

  /** What is left of its route; null if it has none. */
  get path(): Path | null {
    const { journey, move, body } = this.core;
    const { plan, planner, follower } = journey;
    if (!plan || !this.core.isActive) return null;
    const ahead = planner.stepsAhead?.(journey) ?? follower.steps.slice(follower.index);
    const steps = move ? [move, ...ahead] : ahead;
    if (steps[0]?.move === RUN) steps[0] = { ...steps[0], from: clone(body.position) };
    return toPath(courseOf(this.navigator, journey.target?.isOffGrid ? 'unreachable' : plan.status, steps));
  }

  /** The share of the profile's run speed at which it runs, from 0 to 1. Jumps and other moves keep their speed. */
  get pace(): number {
    return this.core.pace;
  }

  set pace(share: number) {
    this.core.pace = checkNumber('pace', share, 0, 1);
  }

  get stopDistance(): number {
    return this.core.stopDistance;
  }

  set stopDistance(metres: number) {
    this.core.stopDistance = checkNumber('stopDistance', metres, 0);
  }

  /** When false it ignores the other agents, though they still avoid it: for one whom they chase. */
  get givesWay(): boolean {
    return this.core.givesWay;
  }

  set givesWay(givesWay: boolean) {
    this.core.givesWay = checkBoolean('givesWay', givesWay);
  }

  /** Spots that its routes bend round, such as enemies. Assign a new list to change them. */
  get keepAwayFrom(): readonly Spot[] {
    return this.core.journey.options.spots ?? [];
  }

  set keepAwayFrom(spots: readonly Spot[]) {
    const copies = spots.map(({ point, radius }) => ({
      point: clone(checkPoint("A spot's point", point)),
      radius: checkPositive("A spot's radius", radius),
    }));
    if (copies.length + this.keepAwayFrom.length === 0) return;
    this.core.journey.options.spots = copies;
    this.noticeOwnWishes();
  }

  /** By the name of an area, what it costs this agent instead of the area's own cost. Assign anew to change them. */
  get areaCosts(): Readonly<Record<string, number>> {
    return this.core.journey.traveller.areaCosts;
  }

  set areaCosts(costs: Readonly<Record<string, number>>) {
    this.core.journey.traveller.areaCosts = checkAreaCosts(costs);
    this.noticeOwnWishes();
  }

  /** The most damage that it takes on the way to a target, counted from when this or the target was last set. */
  get damageBudget(): number {
    return this.core.journey.damageBudget;
  }

  set damageBudget(points: number) {
    const { journey } = this.core;
    const left = journey.traveller.damageBudget;
    journey.damageBudget = checkDamageBudget(points);
    if (points !== left) this.noticeOwnWishes();
  }

  /** Sets off for a point or a node, and follows it as it moves. With null it finishes its move and stands. */
  setTarget(target: Target | null): void {
    this.setTargets(target ? [target] : []);
  }

  /** Goes to whichever is the cheapest to reach, and chooses again as they move. */
  setTargets(targets: readonly Target[]): void {
    if (this.crowd) throw new Error("An agent in a crowd has the crowd's target. Call setTarget on the crowd.");
    if (!Array.isArray(targets)) throw new TypeError(`targets must be an array, not ${targets}.`);
    const { core } = this;
    const before = core.journey.targets.map(({ point }) => clone(point));
    this.ownTargets = track(targets, this.ownTargets);
    this.ownPoints = this.ownTargets.map(({ position }) => position);
    if (!this.behaviourHost.isDeciding) this.behaviourHost.stop();
    this.readTargets();
    const hasMoved = (point: Vec3, index: number): boolean => distance(point, before[index]) > this.stopDistance;
    const isElsewhere = before.length !== this.ownPoints.length || this.ownPoints.some(hasMoved);
    const isAnswered = this.toldStatus === 'arrived' || this.toldStatus === 'unreachable';
    if (!this.orders.isNew(isElsewhere, isAnswered)) return;
    core.journey.renewBudget();
    if (!isAnswered) return;
    core.beginAnew();
    this.toldStatus = 'idle';
  }

  /** Lets a behaviour choose its targets, until `setTarget` or another behaviour. With null it stands. */
  setBehaviour(behaviour: Behaviour | null): void {
    this.checkAlive();
    if (this.crowd) throw new Error("An agent in a crowd has the crowd's target, and can have no behaviour.");
    if (behaviour) this.behaviourHost.start(behaviour);
    else this.behaviourHost.stop();
    if (!behaviour) this.setTarget(null);
  }

  /** Its behaviour under way. */
  get behaviour(): BehaviourRun | null {
    return this.behaviourHost.run;
  }

  /** What its behaviour is doing. For `guard`: `patrol`, `investigate`, `chase` or `search`. */
  get activity(): string | null {
    return this.behaviour?.activity ?? null;
  }

  /** Whether a node or a point is within range and within its field of view, with nothing of the level between. */
  canSee(target: Target, options: SightOptions = {}): boolean {
    return canSee(this, target, options);
  }

  /** Runs a path as it is, instead of planning one. If it is put off the path, it plans its own way to the end. */
  followPath(path: Pick<Path, 'steps'>): void {
    const { journey } = this.core;
    const steps = stepsOf(this.navigator, path);
    const goal = steps.at(-1)?.to;
    this.setTarget(goal ? toVector3(goal) : null);
    if (!goal) return;
    journey.reset();
    journey.follow({ status: 'found', steps, target: 0, goal, version: this.navigator.version });
    journey.isStale = false;
  }

  /** @internal */
  beginUpdate(): void {
    this.orders.noteUpdate();
    if (!this.crowd) this.readTargets();
  }

  /** @internal */
  override notify(): void {
    const { status, toldStatus, core } = this;
    const { failedMove } = core;
    this.toldStatus = status;
    core.failedMove = undefined;
    super.notify();
    if (failedMove) this.onMoveFailedObservable.notifyObservers(toPathStep(failedMove));
    if (core.move && core.move !== this.toldMove) this.onMoveStartedObservable.notifyObservers(toPathStep(core.move));
    this.toldMove = core.move;
    if (core.awaitedDoor !== this.toldDoor) this.askForDoor(core.awaitedDoor);
    if (status === toldStatus) return;
    if (status === 'arrived') this.orders.answer(() => this.onArrivedObservable.notifyObservers(this));
    if (status === 'unreachable') this.orders.answer(() => this.onUnreachableObservable.notifyObservers(this));
  }

  private askForDoor(door: Door | undefined): void {
    this.toldDoor = door;
    if (!door?.opensOnRequest) return;
    for (const feature of this.navigation.features) {
      if (feature instanceof NavigationDoor && feature.core === door)
        feature.onRequestedObservable.notifyObservers(this);
    }
  }

  /** @internal A crowd's field covers only ground that is there, so a member that digs plans for itself. */
  leaveFieldToDig(): void {
    if (this.navigator.digs) this.noticeOwnWishes();
  }

  /** A crowd's search cannot serve a member whose routes differ from the others'. */
  private noticeOwnWishes(): void {
    const { journey } = this.core;
    if (journey.planner instanceof FieldPlanner) journey.planner = new GridPlanner();
    journey.replan();
  }

  private readTargets(): void {
    let areAllThere = true;
    for (const target of this.ownTargets) areAllThere = target.read(this.navigation.reportError) && areAllThere;
    if (!areAllThere) {
      this.ownTargets = this.ownTargets.filter(({ isGone }) => !isGone);
      this.ownPoints = this.ownTargets.map(({ position }) => position);
    }
    this.core.journey.setTargets(this.ownPoints);
  }
}
