import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Observable } from '@babylonjs/core/Misc/observable.js';
import type { Bounds } from '../../core/vec3.ts';
import { checkBoolean, checkNumber } from '../navigation/arguments.ts';
import type { NavigationDoor } from '../navigation/features/navigation-door.ts';
import type { Navigation } from '../navigation/navigation.ts';
import type { LevelPart } from './level-file.ts';
import { addBody, type LevelObject } from './level-object.ts';
import type { Tag } from './tag.ts';

/** A gate or a breakable thing: solid while it is shut. How it looks meanwhile is up to the program. */
export class Barrier implements LevelObject {
  /** For a breakable thing: told the points of damage of each blow. After the last one it is open. */
  readonly onDamagedObservable = new Observable<number>();
  readonly tag: Tag;
  readonly node: TransformNode;
  readonly parts: readonly LevelPart[];
  readonly bounds: Bounds;
  private durabilityLeft: number;
  private holder: TransformNode | undefined;
  private latestDoor: NavigationDoor | undefined;

  /** @internal */
  constructor({ tag, node, parts, bounds }: LevelObject) {
    this.tag = tag;
    this.node = node;
    this.parts = parts;
    this.bounds = bounds;
    this.durabilityLeft = this.fullDurability;
    this.isOpen = tag.isOpen ?? false;
  }

  get isOpen(): boolean {
    return this.holder === undefined;
  }

  set isOpen(isOpen: boolean) {
    if (checkBoolean('isOpen', isOpen) === this.isOpen) return;
    if (!isOpen && this.durabilityLeft === 0) this.restoreDurability();
    if (this.door) this.door.isOpen = isOpen;
    this.holder?.dispose();
    this.holder = isOpen ? undefined : addBody(this.node, this.parts);
  }

  /** Its door, once the level is connected to a navigation. Open and shut it by the barrier's `isOpen`. */
  get door(): NavigationDoor | null {
    return this.latestDoor?.isDisposed === false ? this.latestDoor : null;
  }

  /** The damage that would break it now. Infinity for a gate. */
  get durability(): number {
    return this.durabilityLeft;
  }

  /** Strikes a breakable thing, as an agent with a `digRate` does by itself. */
  damage(points: number): void {
    checkNumber('points', points, 0);
    if (this.isOpen || this.durabilityLeft === Infinity) return;
    if (this.door) this.door.damage(points);
    else this.take(Math.min(points, this.durabilityLeft));
  }

  /** Shuts it, and undoes all damage. */
  mend(): void {
    this.restoreDurability();
    this.isOpen = false;
  }

  /** @internal No route leads over a door, so a drawbridge or a crate stays part of the baked ground instead. */
  connect(navigation: Navigation): void {
    const { min, max } = this.bounds;
    const isFlat = max.y - min.y < Math.min(max.x - min.x, max.z - min.z) && max.y - min.y < navigation.profile.height;
    if (isFlat) return;
    const { isOpen } = this;
    // The door takes its shape from the body, which an open gate lacks.
    this.isOpen = false;
    this.latestDoor = navigation.addDoor(this.node, { durability: this.durabilityLeft });
    this.latestDoor.onDamagedObservable.add((points) => this.take(points));
    this.isOpen = isOpen;
  }

  private get fullDurability(): number {
    return (this.tag.role === 'breakable' && this.tag.durability) || Infinity;
  }

  private restoreDurability(): void {
    this.durabilityLeft = this.fullDurability;
    if (this.door) this.door.durability = this.fullDurability;
  }

  private take(points: number): void {
    this.durabilityLeft -= points;
    if (this.durabilityLeft === 0) this.isOpen = true;
    this.onDamagedObservable.notifyObservers(points);
  }
}
