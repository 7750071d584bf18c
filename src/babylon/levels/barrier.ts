import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Bounds } from '../../core/vec3.ts';
import { checkBoolean } from '../navigation/arguments.ts';
import type { Navigation } from '../navigation/navigation.ts';
import type { NavigationDoor } from '../navigation/navigation-door.ts';
import { MOVING_LAYER } from '../physics/layers.ts';
import type { LevelPart } from './level-file.ts';
import { addBody, type LevelObject } from './level-object.ts';
import type { Tag } from './tag.ts';

/** A gate or a breakable thing: solid while it is shut. How it looks meanwhile is up to the program. */
export class Barrier implements LevelObject {
  readonly tag: Tag;
  readonly node: TransformNode;
  readonly parts: readonly LevelPart[];
  readonly bounds: Bounds;
  private holder: TransformNode | undefined;
  private latestDoor: NavigationDoor | undefined;

  /** @internal */
  constructor({ tag, node, parts, bounds }: LevelObject) {
    this.tag = tag;
    this.node = node;
    this.parts = parts;
    this.bounds = bounds;
    this.isOpen = tag.isOpen ?? false;
  }

  get isOpen(): boolean {
    return this.holder === undefined;
  }

  set isOpen(isOpen: boolean) {
    if (checkBoolean('isOpen', isOpen) === this.isOpen) return;
    if (this.door) this.door.isOpen = isOpen;
    this.holder?.dispose();
    this.holder = isOpen ? undefined : addBody(this.node, this.parts, { layers: MOVING_LAYER });
  }

  /** A gate's door, once the level is connected to a navigation. Open and shut it by the barrier's `isOpen`. */
  get door(): NavigationDoor | null {
    return this.latestDoor?.isDisposed === false ? this.latestDoor : null;
  }

  /** @internal No route leads over a door, so a drawbridge or a crate stays part of the baked ground instead. */
  connect(navigation: Navigation): void {
    const { min, max } = this.bounds;
    const isFlat = max.y - min.y < Math.min(max.x - min.x, max.z - min.z) && max.y - min.y < navigation.profile.height;
    if (this.tag.role !== 'gate' || isFlat) return;
    const { isOpen } = this;
    // The door takes its shape from the body, which an open gate lacks.
    this.isOpen = false;
    this.latestDoor = navigation.addDoor(this.node);
    this.isOpen = isOpen;
  }
}
