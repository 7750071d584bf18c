import type { Body } from 'hotfoot';
import type { Actor, ActorKind } from '../../game/actor.ts';
import { BlobShadows } from '../characters/blob-shadows.ts';
import { type Action, type CharacterKind, Crowd, loadModel } from '../characters/index.ts';
import type { Frame, Stage } from '../levels/level-view.ts';
import { QUALITY_SETTINGS } from '../scenery/quality.ts';
import { Reaction } from './reaction.ts';

const MODELS: Record<ActorKind, CharacterKind> = {
  runner: 'player',
  chaser: 'chaser',
  'sand-creature': 'creature',
  digger: 'digger',
  burrower: 'burrower',
};

/** In metres. */
const SHADOW_WIDTHS: Record<ActorKind, number> = { runner: 1, chaser: 1, 'sand-creature': 2.8, digger: 1, burrower: 1 };

/** How many enemies of a kind are drawn in full detail. */
const NEAR_ENEMIES = { low: 4, medium: 8, high: 12 };

interface Troupe {
  readonly actors: Actor[];
  readonly bodies: Body[];
  /** None until its model has arrived. */
  crowd?: Crowd;
}

/** Draws the player and the enemies. A kind's model is downloaded when the first of that kind appears. */
export class Cast {
  private readonly troupes = new Map<ActorKind, Troupe>();
  private readonly downloads: Promise<void>[] = [];
  private readonly shadows: BlobShadows;
  private readonly reaction = new Reaction();

  constructor(
    private readonly stage: Stage,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.shadows = new BlobShadows(stage.scene, stage.game.navigation.probe);
  }

  /** Waits until every actor that is there now can be drawn. */
  async ready(): Promise<void> {
    this.gather(true);
    await Promise.all(this.downloads);
  }

  afterTick(): void {
    this.reaction.afterTick(this.stage.game);
  }

  update({ blend, seconds }: Frame, showsPlayer: boolean): void {
    this.gather(showsPlayer);
    for (const { actors, bodies, crowd } of this.troupes.values()) {
      crowd?.update(bodies, blend, seconds, (index) => this.actionOf(actors[index]));
    }
    this.addShadows(blend);
  }

  private actionOf(actor: Actor): Action | undefined {
    return actor === this.stage.game.player ? (this.reaction.action ?? actor.action) : actor.action;
  }

  /** The low sun throws a shadow far to one side, so the runner has a spot to land on at every quality. */
  private addShadows(blend: number): void {
    const { movingShadows } = QUALITY_SETTINGS[this.stage.environment.quality];
    for (const [kind, { bodies, crowd }] of this.troupes) {
      if (!crowd || (movingShadows && kind !== 'runner')) continue;
      for (const body of bodies) this.shadows.add(body, blend, SHADOW_WIDTHS[kind]);
    }
    this.shadows.flush();
  }

  private gather(hasPlayer: boolean): void {
    for (const { actors, bodies } of this.troupes.values()) actors.length = bodies.length = 0;
    const { player, enemies } = this.stage.game;
    if (hasPlayer) this.add(player);
    for (const enemy of enemies) this.add(enemy);
  }

  private add(actor: Actor): void {
    const troupe = this.troupes.get(actor.kind) ?? this.createTroupe(actor.kind);
    troupe.actors.push(actor);
    troupe.bodies.push(actor.body);
  }

  private createTroupe(kind: ActorKind): Troupe {
    const { scene, environment, signal } = this.stage;
    const troupe: Troupe = { actors: [], bodies: [] };
    const download = loadModel(scene, MODELS[kind]).then((model) => {
      if (signal.aborted) return;
      troupe.crowd = new Crowd(scene, model, kind === 'runner' ? 1 : NEAR_ENEMIES[environment.quality]);
      for (const mesh of troupe.crowd.meshes) environment.addShadowCaster(mesh);
    });
    this.downloads.push(download.catch(this.onFailure));
    this.troupes.set(kind, troupe);
    return troupe;
  }
}
