import type { Body, Probe } from 'hotfoot';
import { distanceAcross, length2d, set, TICK, vec3 } from 'hotfoot/math';
import { type Action, type Actor, STRIKE_LANDS_AT } from '../actor.ts';
import type { Round } from './round.ts';

/** How an enemy strikes. Metres between the two bodies' feet, and seconds. */
export interface StrikeStyle {
  readonly name: 'grab' | 'slam';
  /** The wind-up begins this close, or sooner if the two are about to meet. */
  readonly range: number;
  /** The blow lands this close. */
  readonly reach: number;
  /** The most that the player may be above or below the enemy. */
  readonly rise: number;
  /** Multiplies the difficulty's wind-up. */
  readonly heft: number;
  readonly recoverySeconds: number;
  /** Whether it passes over a sliding player. */
  readonly isHigh: boolean;
}

export const GRAB: StrikeStyle = {
  name: 'grab',
  range: 2.2,
  reach: 1.6,
  rise: 1.3,
  heft: 1,
  recoverySeconds: 0.6,
  isHigh: true,
};

/** An early wind-up aims well inside the reach, since neither body will keep its speed exactly. */
const SURE_SHARE_OF_REACH = 0.5;
const CHEST_HEIGHT = 1.1;
const strikerChest = vec3();
const targetChest = vec3();

/** One enemy's attack: signalled first, so that the player can get out of reach, behind cover or under it. */
export class Strike {
  /** For `Actor.action`. */
  action: Action | undefined;
  private readonly swing: Action;
  private readonly windUpSeconds: number;

  constructor(
    private readonly style: StrikeStyle,
    private readonly round: Round,
    private readonly probe: Probe,
  ) {
    this.swing = { name: style.name, progress: 0 };
    this.windUpSeconds = round.challenge.windUpSeconds * style.heft;
  }

  get isRecovering(): boolean {
    return this.action !== undefined && this.swing.progress >= STRIKE_LANDS_AT;
  }

  /** Call once a tick. An enemy whose hands are busy, as in a climb, begins no strike but finishes one. */
  tick(striker: Actor, target: Body, handsAreFree: boolean): void {
    if (this.isRecovering) this.recover();
    else if (this.action) this.windUp(striker, target);
    else if (handsAreFree && this.round.canCatch && this.isWorthStriking(striker.body, target)) {
      this.swing.progress = 0;
      this.action = this.swing;
      this.round.emit('wind-up', striker.body.position, striker);
    }
  }

  /** Without looking ahead, a player who ran straight at an enemy would be past it before the blow. */
  private isWorthStriking(striker: Body, target: Body): boolean {
    const { style, windUpSeconds } = this;
    const apartX = target.position.x - striker.position.x;
    const apartZ = target.position.z - striker.position.z;
    const apartAtBlow = length2d(
      apartX + (target.velocity.x - striker.velocity.x) * windUpSeconds,
      apartZ + (target.velocity.z - striker.velocity.z) * windUpSeconds,
    );
    const isClose = length2d(apartX, apartZ) <= style.range || apartAtBlow <= style.reach * SURE_SHARE_OF_REACH;
    return isClose && this.isExposed(striker, target);
  }

  private windUp(striker: Actor, target: Body): void {
    const { style, round, swing } = this;
    swing.progress += (STRIKE_LANDS_AT * TICK) / this.windUpSeconds;
    if (swing.progress < STRIKE_LANDS_AT) return;
    round.emit('strike', striker.body.position, striker);
    const isDucked = style.isHigh && target.state === 'slide';
    const isInReach = distanceAcross(striker.body.position, target.position) <= style.reach;
    if (isInReach && !isDucked && this.isExposed(striker.body, target)) round.catchPlayer(target.position, striker);
  }

  private recover(): void {
    this.swing.progress += ((1 - STRIKE_LANDS_AT) * TICK) / this.style.recoverySeconds;
    if (this.swing.progress >= 1) this.action = undefined;
  }

  /** On the enemy's level, with nothing between them. */
  private isExposed({ position: from }: Body, { position: to }: Body): boolean {
    if (Math.abs(to.y - from.y) > this.style.rise) return false;
    set(strikerChest, from.x, from.y + CHEST_HEIGHT, from.z);
    set(targetChest, to.x, to.y + CHEST_HEIGHT, to.z);
    return this.probe.ray(strikerChest, targetChest) === undefined;
  }
}
