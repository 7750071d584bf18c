import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Body } from '../../nav/agents/body.ts';
import type { Vec3 } from '../../nav/vec3.ts';
import { Effects } from '../effects/effects.ts';
import type { Action } from './clip.ts';
import { Figure } from './figure.ts';
import { KINDS } from './kinds.ts';
import type { Model } from './model.ts';
import { Playhead } from './playhead.ts';
import { raiseDust, shedSand } from './raise-dust.ts';
import { Wardrobe } from './wardrobe.ts';

/** Draws one body in full detail, with its dust. For a list of bodies, use a `Crowd`. */
export class Character {
  /** What should cast shadows. */
  readonly meshes: readonly Mesh[];
  private readonly wardrobe: Wardrobe;
  private readonly figure: Figure;
  private readonly playhead: Playhead;
  private readonly effects: Effects;

  constructor(
    scene: Scene,
    private readonly model: Model,
  ) {
    this.wardrobe = new Wardrobe(scene);
    this.figure = new Figure(scene, model, this.wardrobe);
    this.playhead = new Playhead(model);
    this.effects = new Effects(scene);
    this.meshes = [this.figure.mesh];
  }

  /** Where the feet are drawn. */
  get position(): Vec3 {
    return this.playhead.position;
  }

  /** `share` runs from 0 at `body.previous` to 1 at `body.position`; `seconds` is game time since the last frame. */
  update(body: Body, share: number, seconds: number, action?: Action): void {
    this.playhead.update(body, share, seconds, action);
    this.figure.show(this.playhead, seconds);
    raiseDust(this.effects, this.playhead, seconds);
    if (KINDS[this.model.kind].sheds) shedSand(this.effects, this.figure.mesh, this.playhead, seconds);
    this.effects.update(seconds);
  }

  /** Until the next update. */
  hide(): void {
    this.figure.hide();
  }

  dispose(): void {
    this.figure.dispose();
    this.wardrobe.dispose();
    this.effects.dispose();
  }
}
