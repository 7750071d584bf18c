import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Observable } from '@babylonjs/core/Misc/observable.js';
import type { Door } from '../../core/world/door.ts';
import { checkBoolean, checkNode } from './arguments.ts';
import type { Navigation } from './navigation.ts';
import type { NavigationAgent } from './navigation-agent.ts';
import { NavigationFeature } from './navigation-feature.ts';

export interface DoorOptions {
  /** False by default. */
  isOpen?: boolean;
  /** Routes may lead through it while it is shut. The agent then waits before it, and asks. False by default. */
  opensOnRequest?: boolean;
}

/** A doorway that opens and shuts with no rebake. You move or hide its node. Get one from `Navigation.addDoor`. */
export class NavigationDoor extends NavigationFeature {
  /** With `opensOnRequest`, told each agent that comes to it while it is shut. Set `isOpen` to let it through. */
  readonly onRequestedObservable = new Observable<NavigationAgent>();
  readonly node: TransformNode;
  /** @internal */
  readonly core: Door;

  /** @internal */
  constructor(navigation: Navigation, node: TransformNode, { isOpen = false, opensOnRequest = false }: DoorOptions) {
    checkBoolean('isOpen', isOpen);
    checkBoolean('opensOnRequest', opensOnRequest);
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
    this.core = { mover, isOpen, opensOnRequest };
    navigation.world.add(this.core);
  }

  get isOpen(): boolean {
    return this.core.isOpen;
  }

  set isOpen(isOpen: boolean) {
    this.change('isOpen', isOpen);
  }

  get opensOnRequest(): boolean {
    return this.core.opensOnRequest;
  }

  set opensOnRequest(opensOnRequest: boolean) {
    this.change('opensOnRequest', opensOnRequest);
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

  private change(key: keyof DoorOptions, value: boolean): void {
    if (checkBoolean(key, value) === this.core[key]) return;
    this.core[key] = value;
    if (!this.isDisposed) this.navigation.world.reprice(this.core, value);
  }
}
