import type { Body, Navigation, Target } from 'hotfoot';
import type { Action, CrowdMember } from 'hotfoot/characters';
import type { Actor, ActorKind } from '../../game/actor.ts';
import { downloaded, messageOf } from '../app/failure.ts';
import type { Frame, Stage } from '../levels/level-view.ts';
import { QUALITY_SETTINGS } from '../scenery/quality.ts';
import { BlobShadows } from './blob-shadows.ts';
import { type DroppedCharacter, playerModel } from './dropped-character.ts';
import { KindFigures } from './kind-figures.ts';
import { type Figures, loadFigures } from './load-figures.ts';
import { LOOKS } from './looks.ts';
import { Reaction } from './reaction.ts';

/** How many enemies of a kind are drawn in full detail. */
const NEAR_ENEMIES = { low: 4, medium: 8, high: 12 };

/** An actor as a crowd reads it. */
class Member implements CrowdMember {
  constructor(
    private readonly actor: Actor,
    private readonly reaction: Reaction | undefined,
  ) {}

  get body(): Readonly<Body> {
    return this.actor.body;
  }

  get action(): Action | undefined {
    return this.reaction?.action ?? this.actor.action;
  }

  get target(): Target | null | undefined {
    return this.actor.agent?.target;
  }
}

/** Draws the player and the enemies. A kind's model is downloaded when the first of that kind appears. */
export class ActorFigures {
  private readonly kinds = new Map<ActorKind, KindFigures>();
  private readonly members = new WeakMap<Actor, Member>();
  private readonly downloads: Promise<void>[] = [];
  private readonly shadows: BlobShadows;
  private readonly reaction = new Reaction();
  /** What the runner is drawn as, or is about to be. */
  private dropped: DroppedCharacter | undefined;
  /** The one on whose ground the figures stand. The Search Lab replaces it when its settings change. */
  private navigation: Navigation;

  constructor(
    private readonly stage: Stage,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.shadows = new BlobShadows(stage.scene);
    this.navigation = stage.game.navigation;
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
    for (const figures of this.kinds.values()) figures.update(seconds, blend);
    this.addShadows(blend);
  }

  /** The low sun throws a shadow far to one side, so the runner has a spot to land on at every quality. */
  private addShadows(blend: number): void {
    const { movingShadows } = QUALITY_SETTINGS[this.stage.environment.quality];
    for (const [kind, { members, look, isDrawn }] of this.kinds) {
      if (!isDrawn || (movingShadows && kind !== 'runner')) continue;
      for (const { body } of members) this.shadows.add(this.navigation.probe, body, blend, look.shadowWidth);
    }
    this.shadows.flush();
  }

  private gather(hasPlayer: boolean): void {
    if (this.navigation !== this.stage.game.navigation) {
      this.navigation = this.stage.game.navigation;
      for (const [kind, figures] of this.kinds) this.load(kind, figures);
    }
    const runners = this.kinds.get('runner');
    if (runners && this.dropped !== playerModel.dropped) this.load('runner', runners);
    for (const { members } of this.kinds.values()) members.length = 0;
    const { player, enemies } = this.stage.game;
    if (hasPlayer) this.add(player, this.reaction);
    for (const enemy of enemies) this.add(enemy);
  }

  private add(actor: Actor, reaction?: Reaction): void {
    if (!this.members.has(actor)) this.members.set(actor, new Member(actor, reaction));
    const figures = this.kinds.get(actor.kind) ?? this.addKind(actor.kind);
    figures.members.push(this.members.get(actor) as Member);
  }

  private addKind(kind: ActorKind): KindFigures {
    const figures = new KindFigures(LOOKS[kind], this.stage.scene, this.stage.effects);
    this.kinds.set(kind, figures);
    this.load(kind, figures);
    return figures;
  }

  private load(kind: ActorKind, into: KindFigures): void {
    const { environment, signal } = this.stage;
    const { navigation } = this;
    const isRunner = kind === 'runner';
    const { dropped } = playerModel;
    if (isRunner) this.dropped = dropped;
    const ours = (): Promise<Figures> =>
      loadFigures(navigation, into.look, isRunner ? 1 : NEAR_ENEMIES[environment.quality]);
    const loading = isRunner && dropped ? this.loadDropped(dropped).then((figures) => figures ?? ours()) : ours();
    const use = (figures: Figures): void => {
      const isOvertaken = isRunner && dropped !== this.dropped && into.isDrawn;
      if (signal.aborted || isOvertaken || navigation !== this.navigation) {
        figures.dispose();
        return;
      }
      into.use(figures);
      for (const mesh of figures.crowd.meshes) environment.addShadowCaster(mesh);
    };
    this.downloads.push(loading.then(use).catch(this.onFailure));
  }

  /** A file that cannot be played must not cost the round. */
  private async loadDropped(dropped: DroppedCharacter): Promise<Figures | undefined> {
    try {
      const { loadDropped } = await downloaded(import('./load-dropped.ts'));
      return await loadDropped(this.stage.game.navigation, dropped);
    } catch (error) {
      if (!this.stage.signal.aborted) dropped.onRefused(messageOf(error));
      return undefined;
    }
  }
}
