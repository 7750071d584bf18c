import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Observable } from '@babylonjs/core/Misc/observable.js';
import { thicknessOf } from '../../../core/agents/doorways.ts';
import type { Door } from '../../../core/world/door.ts';
import { checkBoolean, checkCost, checkNode } from '../arguments.ts';
import type { NavigationAgent } from '../bodies/navigation-agent.ts';
import type { Navigation } from '../navigation.ts';
import { NavigationFeature } from './navigation-feature.ts';

export interface DoorOptions {
  /** False by default. */
  isOpen?: boolean;
  /** Routes may lead through it while it is shut. The agent then waits before it, and asks. False by default. */
  opensOnRequest?: boolean;
  /** The damage that breaks it. Agents with a `digRate` then weigh that against going round. Infinity by default. */
  durability?: number;
}

/** A doorway that opens and shuts with no rebake. You move or hide its node. Get one from `Navigation.addDoor`. */
export class NavigationDoor extends NavigationFeature {
  /** With `opensOnRequest`, told each agent that comes to it while it is shut. Set `isOpen` to let it through. */
  readonly onRequestedObservable = new Observable<NavigationAgent>();
  /** Told the points of damage of each blow, the last one included. */
  readonly onDamagedObservable = new Observable<number>();
  /** Told when it breaks. It is then open, whatever `isOpen` is set to, until it is given a `durability` again. */
  readonly onBrokenObservable = new Observable<NavigationDoor>();
  readonly node: TransformNode;
  /** @internal */
  readonly core: Door & { durability: number };

  /** @internal */
  constructor(
    navigation: Navigation,
    node: TransformNode,
    { isOpen = false, opensOnRequest = false, durability = Infinity }: DoorOptions,
  ) {
    checkBoolean('isOpen', isOpen);
    checkBoolean('opensOnRequest', opensOnRequest);
    checkCost('durability', durability);
    checkNode('The door', node);
    if ([...navigation.features].some((other) => other instanceof NavigationDoor && other.node === node)) {
      throw new Error(`The node "${node.name}" is a door already.`);
    }
    const mover = navigation.level.addMover(node);
    // The node's own body has left the level, so the doorway is baked open.
    navigation.catchUp();
    super(navigation, node);
    mover.isSolid = false;
    this.node = node;
    this.core = {
      mover,
      isOpen,
      opensOnRequest,
      durability,
      thickness: thicknessOf(mover),
      hit: (points): void => void this.damage(points),
    };
    navigation.world.add(this.core);
  }

  get isOpen(): boolean {
    return this.core.isOpen;
  }

  set isOpen(isOpen: boolean) {
    this.change('isOpen', checkBoolean('isOpen', isOpen) || this.isBroken);
  }

  get opensOnRequest(): boolean {
    return this.core.opensOnRequest;
  }

  set opensOnRequest(opensOnRequest: boolean) {
    this.change('opensOnRequest', opensOnRequest);
  }

  /** The damage that would break it now. Setting it mends a broken door, which can then be shut again. */
  get durability(): number {
    return this.core.durability;
  }

  set durability(points: number) {
    const isCheaper = checkCost('durability', points) < this.core.durability;
    this.core.durability = points;
    if (!this.isDisposed) this.navigation.world.reprice(this.core, isCheaper);
  }

  get isBroken(): boolean {
    return this.core.durability === 0;
  }

  /** Strikes it, as a digger does, and says whether that broke it. */
  damage(points: number): boolean {
    const { core } = this;
    if (!(typeof points === 'number' && points >= 0)) throw new RangeError(`points must be 0 or more, not ${points}.`);
    if (this.isBroken || core.durability === Infinity || points === 0) return false;
    const taken = Math.min(points, core.durability);
    core.durability -= taken;
    const breaks = core.durability === 0;
    if (breaks) this.isOpen = true;
    this.onDamagedObservable.notifyObservers(taken);
    if (breaks) this.onBrokenObservable.notifyObservers(this);
    return breaks;
  }

  /** It is shut, but somebody is still in the doorway. It turns solid once they are out. */
  get isBlocked(): boolean {
    return !this.isDisposed && !this.core.isOpen && !this.core.mover.isSolid;
  }

  /** @internal */
  protected leaveWorld(): void {
    this.navigation.world.remove(this.core);
    this.core.mover.dispose();
  }

  private change(key: 'isOpen' | 'opensOnRequest', value: boolean): void {
    if (checkBoolean(key, value) === this.core[key]) return;
    this.core[key] = value;
    if (!this.isDisposed) this.navigation.world.reprice(this.core, value);
  }
}
