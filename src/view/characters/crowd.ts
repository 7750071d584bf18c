import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { distance, type Vec3, vec3 } from 'hotfoot/math';
import type { Body } from '../../core/motor/body.ts';
import { Effects } from '../effects/effects.ts';
import type { Action } from './clip.ts';
import { FarFigures } from './far-figures.ts';
import { Figure } from './figure.ts';
import { KINDS } from './kinds.ts';
import type { Model } from './model.ts';
import { Playhead } from './playhead.ts';
import { raiseDust, shedSand } from './raise-dust.ts';
import { Wardrobe } from './wardrobe.ts';

/** Gives the action of the body at `index`, if it has one. It may return the same object each time. */
export type ActionOf = (index: number) => Action | undefined;

interface Member {
  readonly playhead: Playhead;
  figure: Figure | undefined;
  /** The lowest ranks get the figures. */
  rank: number;
  isNear: boolean;
}

const DEFAULT_NEAR_COUNT = 8;
/** A member that has a figure counts as this much nearer, so that two do not trade it back and forth. */
const HOLDER_ADVANTAGE = 0.8;
/** The same for one that acts: its warning must be seen. */
const ACTOR_ADVANTAGE = 0.3;
const DUST_RANGE = 25;
/** Spreads any number of phases evenly. */
const GOLDEN_RATIO = 0.618034;
const ORIGIN = vec3();

/** Draws a list of bodies of one kind: those nearest the camera in full, and all the rest in one draw call. */
export class Crowd {
  /** What should cast shadows. The list never changes; its last mesh is all the distant figures. */
  readonly meshes: readonly Mesh[];
  private readonly wardrobe: Wardrobe;
  private readonly figures: readonly Figure[];
  private readonly spareFigures: Figure[];
  private readonly far: FarFigures;
  private readonly effects: Effects;
  private readonly members = new WeakMap<Body, Member>();
  /** Nearest first, in this frame and in the last. */
  private near: Array<Member | undefined>;
  private wasNear: Array<Member | undefined>;

  constructor(
    private readonly scene: Scene,
    private readonly model: Model,
    nearCount: number = DEFAULT_NEAR_COUNT,
  ) {
    this.wardrobe = new Wardrobe(scene);
    this.figures = Array.from({ length: nearCount }, () => new Figure(scene, model, this.wardrobe));
    this.spareFigures = [...this.figures];
    this.near = this.figures.map(() => undefined);
    this.wasNear = [...this.near];
    this.far = new FarFigures(scene, model, this.wardrobe);
    this.effects = new Effects(scene);
    this.meshes = [...this.figures.map(({ mesh }) => mesh), this.far.mesh];
  }

  /**
   * The list may grow, shrink or be reordered between frames. `share` runs from 0 at each body's `previous` to 1 at
   * its `position`, and `seconds` is the game time since the last frame.
   */
  update(bodies: readonly Body[], share: number, seconds: number, actionOf?: ActionOf): void {
    const eye = this.scene.activeCamera?.globalPosition ?? ORIGIN;
    this.beginFrame();
    for (let index = 0; index < bodies.length; index++) {
      const member = this.members.get(bodies[index]) ?? this.admit(bodies[index], index);
      const action = actionOf?.(index);
      member.playhead.update(bodies[index], share, seconds, action);
      this.rank(member, eye, action !== undefined);
      if (member.rank < DUST_RANGE) raiseDust(this.effects, member.playhead, seconds);
      const leftOver = this.offerNearPlace(member);
      if (leftOver) this.far.add(leftOver.playhead);
    }
    this.far.flush();
    this.reclaimFigures();
    this.showNear(seconds);
    this.effects.update(seconds);
  }

  dispose(): void {
    for (const figure of this.figures) figure.dispose();
    this.far.dispose();
    this.wardrobe.dispose();
    this.effects.dispose();
  }

  private beginFrame(): void {
    const emptied = this.wasNear.fill(undefined);
    this.wasNear = this.near;
    this.near = emptied;
    for (const member of this.wasNear) if (member) member.isNear = false;
  }

  private admit(body: Body, index: number): Member {
    const playhead = new Playhead(this.model, (index * GOLDEN_RATIO) % 1);
    const member: Member = { playhead, figure: undefined, rank: 0, isNear: false };
    this.members.set(body, member);
    return member;
  }

  private rank(member: Member, eye: Vec3, isActing: boolean): void {
    const advantage = (member.figure ? HOLDER_ADVANTAGE : 1) * (isActing ? ACTOR_ADVANTAGE : 1);
    member.rank = distance(member.playhead.position, eye) * advantage;
  }

  /** Sorts a member into the near list, and returns whoever is left without a place. */
  private offerNearPlace(member: Member): Member | undefined {
    const { near } = this;
    const last = near.at(-1);
    if (near.length === 0 || (last && last.rank <= member.rank)) return member;
    let place = near.length - 1;
    for (; place > 0 && (near[place - 1]?.rank ?? Infinity) > member.rank; place--) near[place] = near[place - 1];
    near[place] = member;
    member.isNear = true;
    if (last) last.isNear = false;
    return last;
  }

  private reclaimFigures(): void {
    for (const member of this.wasNear) {
      if (!member?.figure || member.isNear) continue;
      member.figure.hide();
      this.spareFigures.push(member.figure);
      member.figure = undefined;
    }
  }

  private showNear(seconds: number): void {
    for (const member of this.near) {
      if (!member) return;
      member.figure ??= this.spareFigures.pop();
      if (!member.figure) return;
      member.figure.show(member.playhead, seconds);
      if (KINDS[this.model.kind].sheds) shedSand(this.effects, member.figure.mesh, member.playhead, seconds);
    }
  }
}
