import type { Body, NavigationAgent, Profile } from 'hotfoot';
import { distance, headingTo, TICK } from 'hotfoot/math';
import type { Action, Enemy } from '../actor.ts';
import type { Round } from '../rules/round.ts';
import { Strike, type StrikeStyle } from '../rules/strike.ts';

/** Wider than an alley, slower than the runner, and with no moves at all. */
export const BRUTE_PROFILE: Partial<Profile> = {
  radius: 1.3,
  height: 3.2,
  runSpeed: 4.5,
  acceleration: 30,
  jumpHeight: 0,
  reach: 0,
  maxDrop: 0.4,
  slideLength: 0,
};

const SMASH: StrikeStyle = {
  name: 'slam',
  range: 3.6,
  reach: 3,
  rise: 1.5,
  heft: 1.6,
  recoverySeconds: 1.1,
  isHigh: false,
};

const STOP_DISTANCE = 1.7;
/** It roars on coming this close to a player on its own level, and not again until it has been left far behind. */
const ROAR_DISTANCE = 14;
const FORGET_DISTANCE = 30;
const ROAR_SECONDS = 1.3;
/** The share of its pace that it keeps while it winds up, and while the player is safe. */
const HESITATION = 0.6;

/** A giant of sand, whose blow reaches far and cannot be slid under. */
export class Brute implements Enemy {
  readonly kind = 'sand-creature';
  readonly move = undefined;
  readonly body: Readonly<Body>;
  private readonly strike: Strike;
  private roar: Action | undefined;
  private hasRoared = false;

  constructor(
    readonly agent: NavigationAgent,
    private readonly round: Round,
  ) {
    this.body = agent.body;
    this.strike = new Strike(SMASH, round, agent.navigation.probe);
    agent.stopDistance = STOP_DISTANCE;
  }

  get action(): Action | undefined {
    return this.roar ?? this.strike.action;
  }

  /** Call once a tick, after the navigation's update. */
  tick(player: Body): void {
    const { agent, body, strike, round } = this;
    strike.tick(this, player, !this.roar);
    if (!strike.action) this.roarAt(player);
    if (this.action && !strike.isRecovering) agent.heading = headingTo(body.position, player.position);
    agent.pace = round.challenge.pace * (strike.action || !round.canCatch ? HESITATION : 1);
    agent.setTarget(this.roar || strike.isRecovering ? null : player.position);
  }

  private roarAt({ position }: Body): void {
    const { body, roar, round } = this;
    const metres = distance(body.position, position);
    if (metres > FORGET_DISTANCE) this.hasRoared = false;
    if (roar) {
      roar.progress += TICK / ROAR_SECONDS;
      if (roar.progress >= 1) this.roar = undefined;
    } else if (!this.hasRoared && metres < ROAR_DISTANCE && Math.abs(position.y - body.position.y) < SMASH.rise) {
      this.roar = { name: 'roar', progress: 0 };
      this.hasRoared = true;
      round.emit('roar', body.position, this);
    }
  }
}
