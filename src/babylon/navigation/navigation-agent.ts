import { Observable } from '@babylonjs/core/Misc/observable.js';
import type { Agent } from '../../core/agents/agent.ts';
import { courseOf } from '../../core/agents/course.ts';
import { RouteGuide } from '../../core/agents/route-guide.ts';
import { clone, distance } from '../../core/vec3.ts';
import { checkBoolean, checkNumber, checkPoint, checkPositive } from './arguments.ts';
import { type BodySetup, NavigationBody } from './navigation-body.ts';
import type { AgentOptions, Spot, Target } from './options.ts';
import { Orders } from './orders.ts';
import { type Path, type PathStep, toPath, toPathStep } from './path.ts';
import { type TrackedTarget, track } from './tracked-target.ts';

/**
 * `waiting` is giving way to another agent, or waiting for a door or a platform. `unreachable` is standing as near to
 * the target as it can get. `off-grid` is lost.
 */
export type AgentStatus = 'idle' | 'moving' | 'waiting' | 'arrived' | 'unreachable' | 'off-grid';

/** @internal Checks the options before anything is changed. */
export function checkAgentOptions({ pace = 1, stopDistance = 0 }: AgentOptions): void {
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
  /** @internal */
  readonly core: Agent;
  private readonly crowdTargets: (() => readonly TrackedTarget[]) | undefined;
  private readonly orders = new Orders();
  private ownTargets: TrackedTarget[] = [];
  private spots: readonly Spot[] = [];
  private toldMove: Agent['move'];
  private toldStatus: AgentStatus = 'idle';

  /** @internal */
  constructor(setup: BodySetup, core: Agent, options: AgentOptions, crowdTargets?: () => readonly TrackedTarget[]) {
    super(setup, core, options);
    this.core = core;
    this.crowdTargets = crowdTargets;
    core.pace = options.pace ?? 1;
    core.stopDistance = options.stopDistance ?? this.profile.radius;
  }

  get status(): AgentStatus {
    return this.core.isLost ? 'off-grid' : this.core.status;
  }

  /** The one of its targets that it is going for. */
  get target(): Target | null {
    return this.nearestTarget()?.target ?? null;
  }

  /** What is left of its route; null if it has none. */
  get path(): Path | null {
    const { core } = this;
    const { follower } = core.guide;
    if (!follower || !core.target || follower.steps.length === 0) return null;
    const steps = [...(core.move ? [core.move] : []), ...follower.steps.slice(follower.index)];
    if (steps[0]?.move === 'run') steps[0] = { ...steps[0], from: clone(core.body.position) };
    return toPath(courseOf(this.navigator, core.steering.isCutOff ? 'unreachable' : 'found', steps));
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
    return this.spots;
  }

  set keepAwayFrom(spots: readonly Spot[]) {
    const copies = spots.map(({ point, radius }) => ({
      point: clone(checkPoint("A spot's point", point)),
      radius: checkPositive("A spot's radius", radius),
    }));
    const { guide } = this.core;
    if (guide instanceof RouteGuide && copies.length + this.spots.length > 0) {
      guide.options.threats = copies;
      guide.replan();
    }
    this.spots = copies;
  }

  /** Sets off for a point or a node, and follows it as it moves. With null it finishes its move and stands. */
  setTarget(target: Target | null): void {
    this.setTargets(target ? [target] : []);
  }

  /** Goes to whichever is the cheapest to reach, and chooses again as they move. */
  setTargets(targets: readonly Target[]): void {
    if (this.crowdTargets) throw new Error("An agent in a crowd has the crowd's target. Call setTarget on the crowd.");
    if (!Array.isArray(targets)) throw new TypeError(`targets must be an array, not ${targets}.`);
    const before = this.core.target && clone(this.core.target);
    this.ownTargets = track(targets, this.ownTargets);
    this.readTargets();
    const after = this.core.target;
    const isElsewhere = !before || !after || distance(before, after) > this.stopDistance;
    const isAnswered = this.toldStatus === 'arrived' || this.toldStatus === 'unreachable';
    if (!this.orders.isNew(isElsewhere, isAnswered) || !isAnswered) return;
    // Until a new route comes, the old one's ending would be taken for this target's.
    this.core.guide.reset();
    this.core.status = this.toldStatus = 'idle';
  }

  /** Runs a path as it is, instead of planning one. If it is put off the path, it plans its own way to the end. */
  followPath(path: Pick<Path, 'steps'>): void {
    this.setTarget(path.steps.at(-1)?.to ?? null);
  }

  /** @internal */
  beginUpdate(): void {
    this.orders.noteUpdate();
    if (!this.crowdTargets) this.readTargets();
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
    if (status === toldStatus) return;
    if (status === 'arrived') this.orders.answer(() => this.onArrivedObservable.notifyObservers(this));
    if (status === 'unreachable') this.orders.answer(() => this.onUnreachableObservable.notifyObservers(this));
  }

  private readTargets(): void {
    for (const target of this.ownTargets) target.read(this.navigation.reportError);
    this.core.setTarget(this.nearestTarget()?.position);
  }

  private nearestTarget(): TrackedTarget | undefined {
    const away = ({ position }: TrackedTarget): number => distance(position, this.body.position);
    const targets = this.crowdTargets?.() ?? this.ownTargets;
    return targets.filter(({ isGone }) => !isGone).sort((a, b) => away(a) - away(b))[0];
  }
}
