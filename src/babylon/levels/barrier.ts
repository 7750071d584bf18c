import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Bounds } from '../../core/vec3.ts';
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
    if (isOpen === this.isOpen) return;
    this.holder?.dispose();
    this.holder = isOpen ? undefined : addBody(this.node, this.parts, { layers: MOVING_LAYER });
  }
}
