import { distance, headingTo } from 'hotfoot/math';
import type { Agent } from '../../core/agents/agent.ts';
import type { Guide } from '../../core/agents/guide.ts';
import type { Navigator } from '../../core/agents/navigator.ts';
import type { Body } from '../../core/motor/body.ts';
import { squeeze } from '../../core/moves/squeeze.ts';
import type { Action, ActorKind, Enemy, Pursuit } from '../actor.ts';
import type { Round } from '../rules/round.ts';
import { GRAB, Strike } from '../rules/strike.ts';

/** It stands at arm's length from the player. */
const STOP_DISTANCE = 0.9;
/** Shares of its usual pace: a lunge into a strike, a stumble out of one, and hanging back while the player is safe. */
const LUNGE = 1.25;
const STUMBLE = 0.35;
const HANG_BACK = 0.55;

/** A humanoid enemy: an agent that grabs at the player. Whoever owns it sets its agent's target. */
export class Chaser<Kind extends Guide = Guide> implements Enemy {
  readonly body: Body;
  /** The share of its run speed at which it usually runs. */
  pace: number;
  private readonly strike: Strike;

  constructor(
    readonly agent: Agent<Kind>,
    private readonly navigator: Navigator,
    private readonly round: Round,
    readonly kind: ActorKind = 'chaser',
  ) {
    this.body = agent.body;
    this.pace = round.challenge.pace;
    this.strike = new Strike(GRAB, round, navigator.probe);
    agent.stopDistance = STOP_DISTANCE;
  }

  get action(): Action | undefined {
    return this.strike.action;
  }

  /** A squeeze is only running with little room. */
  get move(): string | undefined {
    const name = this.agent.move?.move;
    return name === squeeze.name ? undefined : name;
  }

  /** An agent's word that it has arrived, or cannot, is checked: one that is wrong about it is stuck. */
  get pursuit(): Pursuit {
    const { target, status, steering } = this.agent;
    const { position } = this.body;
    if (!target) return 'idle';
    if (status === 'arrived' && distance(position, target) < GRAB.range) return 'reached';
    if (steering.isCutOff && !this.navigator.canReach(position, target)) return 'unreachable';
    return status === 'waiting' || this.move === 'dig' ? 'delayed' : 'closing';
  }

  /** Call once a tick, after the navigator's. */
  tick(player: Body): void {
    const { agent, body, strike } = this;
    strike.tick(this, player, body.grounded && this.move === undefined);
    agent.pace = this.pace * this.effort;
    if (strike.action && body.state === 'idle') {
      body.heading = headingTo(body.position, player.position);
    }
  }

  private get effort(): number {
    if (this.strike.action) return this.strike.isRecovering ? STUMBLE : LUNGE;
    return this.round.safeSeconds > 0 ? HANG_BACK : 1;
  }
}
