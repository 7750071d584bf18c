import type { Scene } from '@babylonjs/core/scene.js';
import { TICK, type Vec3, vec3 } from 'hotfoot/math';
import type { Side } from '../../../layout/layout.ts';
import type { EdgeMark } from '../plan.ts';
import { GATE_HEIGHT, GATE_WIDTH, onBothFaces } from '../walls.ts';
import { type Bystander, Slider } from './slider.ts';

export interface Lever {
  /** Its pivot, on the wall. */
  readonly at: Vec3;
  readonly facing: Side;
}

export const GATE_THICKNESS = 0.3;
/** A gate opens again by itself, so that the creatures cannot be shut out for good. */
export const SHUT_SECONDS = 14;
const SPEED = 9;
const LEVER_HEIGHT = 1.3;
const LEVER_FROM_OPENING = 0.4;

/** A portcullis, with a lever on either side. */
export class Gate {
  readonly slider: Slider;
  readonly levers: readonly Lever[];
  /** Until it opens by itself. */
  secondsLeft = 0;

  constructor(
    scene: Scene,
    readonly edge: EdgeMark,
  ) {
    const { at, facing } = edge;
    const [width, depth] = facing === 'south' ? [GATE_WIDTH, GATE_THICKNESS] : [GATE_THICKNESS, GATE_WIDTH];
    const raised = vec3(at.x, GATE_HEIGHT, at.z);
    this.slider = new Slider(scene, { track: [raised, at], size: vec3(width, GATE_HEIGHT, depth), speed: SPEED });
    this.levers = onBothFaces(edge, GATE_WIDTH / 2 + LEVER_FROM_OPENING, LEVER_HEIGHT);
  }

  /** Or about to be. */
  get isShut(): boolean {
    return this.slider.goal === 1;
  }

  toggle(): void {
    this.secondsLeft = this.isShut ? 0 : SHUT_SECONDS;
    this.slider.goal = this.isShut ? 0 : 1;
  }

  tick(bystanders: readonly Bystander[]): void {
    this.secondsLeft = Math.max(0, this.secondsLeft - TICK);
    if (this.secondsLeft === 0) this.slider.goal = 0;
    this.slider.tick(bystanders);
  }

  reset(): void {
    this.secondsLeft = 0;
    this.slider.reset();
  }
}
