import type { Scene } from '@babylonjs/core/scene.js';
import type { CrowdMember, DrawnMember } from 'hotfoot/characters';
import { distance } from 'hotfoot/math';
import type { Effects } from '../effects/effects.ts';
import { raiseDust, shedSand, showWarning } from './cues.ts';
import type { Figures } from './load-figures.ts';
import type { Look } from './looks.ts';

const DUST_RANGE = 25;

/** Draws all the actors of one kind, with their dust and their warnings. */
export class KindFigures {
  readonly members: CrowdMember[] = [];
  /** None until its model has arrived. */
  private figures: Figures | undefined;
  private seconds = 0;

  constructor(
    readonly look: Look,
    private readonly scene: Scene,
    private readonly effects: Effects,
  ) {}

  get isDrawn(): boolean {
    return this.figures !== undefined;
  }

  /** Disposes of the figures that it had. */
  use(figures: Figures): void {
    this.figures?.dispose();
    this.figures = figures;
    figures.crowd.members = this.members;
    figures.crowd.onDrawnObservable.add((drawn) => this.addCues(drawn, figures));
  }

  update(seconds: number, blend: number): void {
    this.seconds = seconds;
    this.figures?.crowd.update(seconds, blend);
  }

  private addCues(drawn: DrawnMember, { materials }: Figures): void {
    const { effects, seconds } = this;
    const eye = this.scene.activeCamera?.globalPosition;
    if (!eye || distance(drawn.playing.position, eye) < DUST_RANGE) raiseDust(effects, drawn, seconds);
    if (drawn.meshes.length === 0) return;
    if (this.look.sheds) shedSand(effects, drawn, seconds);
    if (materials) showWarning(materials, drawn);
  }
}
