import type { Body, NavigationAgent } from 'hotfoot';
import { headingTo } from 'hotfoot/math';
import type { Action, ActorKind, Enemy } from '../actor.ts';
import type { Round } from '../rules/round.ts';
import { GRAB, Strike } from '../rules/strike.ts';

/** It stands at arm's length from the player. */
const STOP_DISTANCE = 0.9;
/** Shares of its usual pace: a lunge into a strike, a stumble out of one, and hanging back while the player is safe. */
const LUNGE = 1.25;
const STUMBLE = 0.35;
const HANG_BACK = 0.55;

/** A humanoid enemy: an agent that grabs at the player. Whoever owns it sets its agent's target. */
export class Chaser implements Enemy {
  readonly body: Readonly<Body>;
  /** The share of its run speed at which it usually runs. */
  pace: number;
  private readonly strike: Strike;

  constructor(
    readonly agent: NavigationAgent,
    private readonly round: Round,
    readonly kind: ActorKind = 'chaser',
  ) {
    this.body = agent.body;
    this.pace = round.challenge.pace;
    this.strike = new Strike(GRAB, round, agent.navigation.probe);
    agent.stopDistance = STOP_DISTANCE;
  }

  get action(): Action | undefined {
    return this.strike.action;
  }

  /** A squeeze is only running with little room. */
  get move(): string | undefined {
    const { move } = this.agent;
    return move === null || move === 'squeeze' ? undefined : move;
  }

  /** Call once a tick, after the navigation's update. */
  tick(player: Body): void {
    const { agent, body, strike } = this;
    const areHandsFree = this.move === undefined || this.move === 'ride';
    strike.tick(this, player, body.grounded && areHandsFree);
    agent.pace = Math.min(1, this.pace * this.effort);
    if (strike.action && body.state === 'idle') {
      agent.heading = headingTo(body.position, player.position);
    }
  }

  private get effort(): number {
    if (this.strike.action) return this.strike.isRecovering ? STUMBLE : LUNGE;
    return this.round.safeSeconds > 0 ? HANG_BACK : 1;
  }
}
