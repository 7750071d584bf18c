import { distance, headingTo, TICK, type Vec3 } from 'hotfoot/math';
import { Agent } from '../../../core/agents/agent.ts';
import type { Navigator } from '../../../core/agents/navigator.ts';
import type { WaypointNetwork } from '../../../core/agents/waypoint-network.ts';
import { WaypointPlanner } from '../../../core/agents/waypoint-planner.ts';
import type { World } from '../../../core/agents/world.ts';
import type { Body } from '../../../core/motor/body.ts';
import { Motor } from '../../../core/motor/motor.ts';
import { type Action, type Enemy, STRIKE_LANDS_AT } from '../../actor.ts';
import type { Tactic } from '../../chase/tactics.ts';
import type { Extent } from '../../layout/layout.ts';
import type { Round } from '../../rules/round.ts';
import { Strike, type StrikeStyle } from '../../rules/strike.ts';
import type { Decoy } from './decoy.ts';
import { FIRE_DAMAGE_PER_SECOND, Scorch } from './fire.ts';

/** What the creatures of a maze share. */
export interface Hunt {
  readonly world: World;
  readonly navigator: Navigator;
  readonly network: WaypointNetwork;
  readonly round: Round;
  readonly decoy: Decoy;
  readonly fires: readonly Extent[];
  readonly player: Body;
}

export const SLAM: StrikeStyle = {
  name: 'slam',
  range: 3.8,
  reach: 3.1,
  rise: 2,
  heft: 1.4,
  recoverySeconds: 0.9,
  isHigh: false,
};

const FULL_HEALTH = 100;
/** It never plans to end up with less, so one crossing of a fire leaves it unwilling to make another. */
const HEALTH_RESERVE = 45;
const WOUNDED = 85;
const HEALING_PER_SECOND = 0.6;
const STOP_DISTANCE = 1.7;
const SECONDS = { rise: 2.2, roar: 1.3, crumble: 1.8, slam: 2.4 } as const;
/** Shares of its usual pace. */
const WINDING_UP = 0.7;
const HANGING_BACK = 0.5;
/** It roars on coming this close to the player, and then drops its tactic, until it is left far behind. */
const ROAR_DISTANCE = 16;
const FORGET_DISTANCE = 28;

/** A sand creature. It rises at its lair, hunts the player or the decoy, and if fire crumbles it, rises again. */
export class Creature implements Enemy {
  readonly kind = 'sand-creature';
  readonly agent = undefined;
  readonly core: Agent;
  readonly body: Body;
  health = FULL_HEALTH;
  /** What it stands still for, other than a slam at the player. */
  private pause: (Action & { name: keyof typeof SECONDS }) | undefined = { name: 'rise', progress: 0 };
  private hasRoared = false;
  private readonly strike: Strike;
  private readonly scorch: Scorch;

  constructor(
    private readonly hunt: Hunt,
    private readonly lair: Vec3,
    private readonly tactic?: Tactic,
  ) {
    const { navigator, network, round, fires } = hunt;
    this.core = new Agent(new Motor(navigator.probe, network.profile, lair), navigator, new WaypointPlanner(network));
    hunt.world.agents.push(this.core);
    this.core.stopDistance = STOP_DISTANCE;
    this.body = this.core.body;
    this.strike = new Strike(SLAM, round, navigator.probe);
    this.scorch = new Scorch(fires, round);
  }

  get action(): Action | undefined {
    return this.pause ?? this.strike.action;
  }

  /** Enough to keep it out of the next fire. */
  get isWounded(): boolean {
    return this.health < WOUNDED;
  }

  get move(): string | undefined {
    return this.core.move?.move;
  }

  get target(): Vec3 | undefined {
    return this.core.target;
  }

  /** Call once a tick, before the navigator's. `goals` are the places that the player may be making for. */
  aim(goals: readonly Vec3[]): void {
    const { core: agent, strike } = this;
    const { decoy, player, round } = this.hunt;
    const lures = decoy.state === 'luring' ? [decoy.position] : [];
    agent.journey.damageBudget = Math.max(0, this.health - HEALTH_RESERVE);
    const isBusy = this.pause || strike.isRecovering || round.outcome !== 'playing';
    const post = this.hasRoared
      ? undefined
      : this.tactic?.({ body: this.body, profile: this.hunt.navigator.profile }, player, goals);
    agent.journey.setTargets(isBusy ? [] : [post ?? player.position, ...lures]);
    agent.pace = round.challenge.pace * (strike.action ? WINDING_UP : 1) * (round.canCatch ? 1 : HANGING_BACK);
  }

  /** Call once a tick, after the navigator's. */
  tick(): void {
    if (this.pause) this.continuePause(this.pause);
    else this.act();
    this.burn();
  }

  dispose(): void {
    this.hunt.world.removeBody(this.core);
  }

  private act(): void {
    const { body, strike } = this;
    const { decoy, player, round } = this.hunt;
    const lure = this.core.journey.targetIndex > 0 ? decoy.position : undefined;
    strike.tick(this, player, !lure);
    if (strike.action && !strike.isRecovering) this.face(player.position);
    if (strike.action || this.move) return;

    const metres = distance(body.position, player.position);
    if (metres > FORGET_DISTANCE) this.hasRoared = false;
    if (round.outcome === 'won') {
      this.pause = { name: 'crumble', progress: 0 };
    } else if (lure && decoy.state === 'luring' && distance(body.position, lure) < SLAM.reach) {
      this.pause = { name: 'slam', progress: 0 };
      this.face(lure);
    } else if (metres < ROAR_DISTANCE && !this.hasRoared && this.scorch.ticks === 0) {
      this.pause = { name: 'roar', progress: 0 };
      this.hasRoared = true;
      this.face(player.position);
      round.emit('roar', body.position, this);
    }
  }

  private continuePause(pause: NonNullable<Creature['pause']>): void {
    const { decoy, round } = this.hunt;
    const hadLanded = pause.progress >= STRIKE_LANDS_AT;
    pause.progress = Math.min(1, pause.progress + TICK / SECONDS[pause.name]);
    if (pause.name === 'slam' && !hadLanded && pause.progress >= STRIKE_LANDS_AT) {
      round.emit('strike', this.body.position, this);
      if (decoy.state === 'luring') decoy.spend();
    }
    if (pause.progress < 1) return;
    if (pause.name !== 'crumble') this.pause = undefined;
    else if (round.outcome === 'playing') this.riseAgain();
  }

  /** The damage goes by its pace, so that a crossing costs the same on every difficulty, and as much as was planned. */
  private burn(): void {
    const { scorch } = this;
    if (this.pause?.name === 'crumble') return;
    scorch.tick(this.body.position);
    const change = scorch.ticks > 0 ? -FIRE_DAMAGE_PER_SECOND * this.core.pace : HEALING_PER_SECOND;
    this.health = Math.min(FULL_HEALTH, this.health + change * TICK);
    if (this.health > 0) return;
    this.pause = { name: 'crumble', progress: 0 };
    this.strike.action = undefined;
    this.hunt.round.emit('roar', this.body.position, this);
  }

  private riseAgain(): void {
    this.core.teleport(this.lair);
    this.health = FULL_HEALTH;
    this.pause = { name: 'rise', progress: 0 };
  }

  private face(point: Vec3): void {
    this.body.heading = headingTo(this.body.position, point);
  }
}
