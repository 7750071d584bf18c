import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Bounds, Vec3 } from '../../../core/vec3.ts';
import { type Area, areaContains } from '../../../core/world/area.ts';
import { checkCost, checkName, checkNumber, checkPoint, checkPositive } from '../arguments.ts';
import type { Navigation } from '../navigation.ts';
import { areSameBoxes, boxesOf, checkBoxes, isNode } from './boxes.ts';
import { NavigationFeature } from './navigation-feature.ts';

export interface AreaOptions {
  /** Multiplies the cost of the time spent there. `Infinity` forbids it. 1 by default. */
  cost?: number;
  /** Multiplies the speed of running there. 1 by default. */
  speed?: number;
  /** What it does to a body that has its feet on the ground there. 0 by default. */
  damagePerSecond?: number;
}

/** A named volume that is dear, slow or harmful. Get one from `Navigation.addArea`. */
export class NavigationArea extends NavigationFeature {
  readonly name: string;
  /** The node whose meshes give it its shape, and which it follows. */
  readonly node: TransformNode | null;
  /** @internal */
  readonly core: Area;

  /** @internal */
  constructor(navigation: Navigation, name: string, where: TransformNode | Bounds, options: AreaOptions) {
    const { cost = 1, speed = 1, damagePerSecond = 0 } = options;
    const core: Area = {
      name: checkName('name', name),
      boxes: checkBoxes('The area', where),
      cost: checkCost('cost', cost),
      speed: checkPositive('speed', speed),
      damagePerSecond: checkNumber('damagePerSecond', damagePerSecond, 0),
    };
    const node = isNode(where) ? where : undefined;
    super(navigation, node);
    this.name = name;
    this.node = node ?? null;
    this.core = core;
    navigation.world.add(core);
  }

  get cost(): number {
    return this.core.cost;
  }

  set cost(factor: number) {
    this.change('cost', checkCost('cost', factor));
  }

  get speed(): number {
    return this.core.speed;
  }

  set speed(factor: number) {
    this.change('speed', checkPositive('speed', factor));
  }

  get damagePerSecond(): number {
    return this.core.damagePerSecond;
  }

  set damagePerSecond(points: number) {
    this.change('damagePerSecond', checkNumber('damagePerSecond', points, 0));
  }

  /** Whether feet at this point are in it. */
  contains(point: Vec3): boolean {
    this.catchUp();
    return areaContains(this.core, checkPoint('point', point));
  }

  /** @internal */
  override catchUp(): void {
    const { node, core } = this;
    const boxes = node && !this.isDisposed ? boxesOf(node) : [];
    if (boxes.length === 0 || areSameBoxes(boxes, core.boxes)) return;
    core.boxes = boxes;
    this.navigation.world.reshape(core);
  }

  /** @internal */
  protected leaveWorld(): void {
    this.navigation.world.remove(this.core);
  }

  private change(key: keyof AreaOptions, value: number): void {
    const before = this.core[key];
    this.core[key] = value;
    const isCheaper = key === 'speed' ? value > before : value < before;
    if (value !== before && !this.isDisposed) this.navigation.world.reprice(this.core, isCheaper);
  }
}
