import type { AgentTypeOptions, Body, Navigation, NavigationAgent } from 'hotfoot';
import { along, distance, distanceAcross, headingTo, TICK, type Vec3 } from 'hotfoot/math';
import { type Action, type Enemy, STRIKE_LANDS_AT } from '../../actor.ts';
import { spawnAgent } from '../../chase/arena.ts';
import type { Tactic } from '../../chase/tactics.ts';
import type { Decoy } from '../../fixtures/decoy.ts';
import { Scorch } from '../../fixtures/fire.ts';
import { DIRECTIONS } from '../../layout/frame.ts';
import type { Round } from '../../rules/round.ts';
import { Strike, type StrikeStyle } from '../../rules/strike.ts';
import type { EdgeMark } from './plan.ts';

/** What the creatures of a maze share. */
export interface Hunt {
  readonly navigation: Navigation;
  readonly round: Round;
  readonly decoy: Decoy;
  readonly slits: readonly EdgeMark[];
  readonly player: Body;
}

/** The name of their agent type. */
export const CREATURE = 'creature';

/** Two metres wide, and with no moves at all. */
export const CREATURE_TYPE: AgentTypeOptions = {
  radius: 1,
  height: 3,
  runSpeed: 5,
  acceleration: 30,
  jumpHeight: 0,
  reach: 0,
  maxDrop: 0.4,
  slideLength: 0,
  planner: 'waypoints',
};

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
/** From the middle of a slit: how far a player is in it, and where a creature stands to strike into it. */
const SLIT_DEPTH = 1;
const SLIT_MOUTH = 1.6;
const STOP_AT_MOUTH = 0.3;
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
  readonly agent: NavigationAgent;
  readonly body: Readonly<Body>;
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
    const { navigation, round } = hunt;
    this.agent = spawnAgent(navigation, lair, { type: CREATURE, stopDistance: STOP_DISTANCE });
    this.body = this.agent.body;
    this.strike = new Strike(SLAM, round, navigation.probe);
    this.scorch = new Scorch(this.agent, round);
  }

  get action(): Action | undefined {
    return this.pause ?? this.strike.action;
  }

  /** Enough to keep it out of the next fire. */
  get isWounded(): boolean {
    return this.health < WOUNDED;
  }

  get move(): string | undefined {
    return this.agent.move ?? undefined;
  }

  /** Call once a tick, before the navigation's update. `goals` are the places that the player may be making for. */
  aim(goals: readonly Vec3[]): void {
    const { agent, strike } = this;
    const { decoy, player, round } = this.hunt;
    const lures = decoy.state === 'luring' ? [decoy.position] : [];
    agent.damageBudget = Math.max(0, Math.floor(this.health - HEALTH_RESERVE));
    const isBusy = this.pause || strike.isRecovering || round.outcome !== 'playing';
    const post = this.hasRoared ? undefined : this.tactic?.(agent, player, goals);
    const mouths = post ? undefined : this.mouthsOfSlitAt(player.position);
    agent.stopDistance = mouths && lures.length === 0 ? STOP_AT_MOUTH : STOP_DISTANCE;
    agent.setTargets(isBusy ? [] : [...(mouths ?? [post ?? player.position]), ...lures]);
    agent.pace = round.challenge.pace * (strike.action ? WINDING_UP : 1) * (round.canCatch ? 1 : HANGING_BACK);
  }

  /** Call once a tick, after the navigation's update. */
  tick(): void {
    if (this.pause) this.continuePause(this.pause);
    else this.act();
    this.burn();
  }

  dispose(): void {
    this.agent.dispose();
  }

  /** Either will do. Going for the nearer to the player would let the player send it round and round. */
  private mouthsOfSlitAt(feet: Vec3): Vec3[] | undefined {
    const slit = this.hunt.slits.find(({ at }) => distanceAcross(at, feet) < SLIT_DEPTH);
    return slit && [SLIT_MOUTH, -SLIT_MOUTH].map((metres) => along(slit.at, DIRECTIONS[slit.facing], metres));
  }

  private act(): void {
    const { body, strike } = this;
    const { decoy, player, round } = this.hunt;
    const lure = this.agent.target === decoy.position ? decoy.position : undefined;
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

  private burn(): void {
    const { scorch } = this;
    scorch.tick();
    if (this.pause?.name === 'crumble') return;
    const change = scorch.damage > 0 ? -scorch.damage : HEALING_PER_SECOND * TICK;
    this.health = Math.min(FULL_HEALTH, this.health + change);
    if (this.health > 0) return;
    this.pause = { name: 'crumble', progress: 0 };
    this.strike.action = undefined;
    this.hunt.round.emit('roar', this.body.position, this);
  }

  private riseAgain(): void {
    this.agent.teleport(this.lair);
    this.health = FULL_HEALTH;
    this.pause = { name: 'rise', progress: 0 };
  }

  private face(point: Vec3): void {
    this.agent.heading = headingTo(this.body.position, point);
  }
}
