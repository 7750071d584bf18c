import type { NavigationAgent, PathStep, Profile } from 'hotfoot';
import { type Bounds, distance, type Vec3, vec3 } from 'hotfoot/math';
import type { Actor, Enemy } from '../../src/game/actor.ts';
import type { Game } from '../../src/game/game.ts';
import type { Errands } from './errand.ts';
import { StuckDetector } from './stuck-detector.ts';

export type Fault = 'stuck' | 'lost' | 'insideWalls' | 'failedMoves';

export interface Listener {
  onFault(fault: Fault, details: string): void;
  onMove(name: string): void;
}

/** A move has failed if the body ends this much farther than its own radius from where the move should end. */
const LANDING_SLACK = 0.7;

export function describePlace({ x, y, z }: Vec3): string {
  return `(${[x, y, z].map((metres) => metres.toFixed(2)).join(', ')})`;
}

/** Looks for the faults of one actor, by where its body is. A fault that lasts is told once. */
export class Watcher {
  private readonly detector: StuckDetector;
  /** None for an enemy that goes through walls. */
  private readonly profile: Profile | undefined;
  private readonly lasting = new Set<Fault>();
  private readonly stopListening: (() => void) | undefined;
  private step: PathStep | undefined;
  private lastMove: string | undefined;

  constructor(
    private readonly game: Game,
    private readonly actor: Actor | Enemy,
    errands: Errands,
    private readonly listener: Listener,
  ) {
    const { agent, body } = actor;
    this.detector = new StuckDetector(body.position, () => errands.of(actor));
    this.profile = agent?.profile ?? (actor === game.player ? game.navigation.profile : undefined);
    const observer = agent?.onMoveStartedObservable.add((step) => this.beginMove(agent, step));
    this.stopListening = observer && ((): void => observer.remove());
  }

  /** Call after each tick. */
  look(): void {
    const { actor, game, listener } = this;
    const { agent, body } = actor;
    this.tellOnce('lost', !isInside(game.bounds, body.position));
    this.tellOnce('insideWalls', this.isInWall());
    if (!agent) this.noteOwnMove();
    else if (agent.move === null) this.endMove(agent);
    // An agent's word that it waits earns it more time, but no excuse.
    const stall = this.detector.tick(!agent || agent.move !== null || agent.status === 'waiting');
    if (stall) listener.onFault('stuck', stall);
  }

  dispose(): void {
    this.stopListening?.();
  }

  private tellOnce(fault: Fault, isAtFault: boolean): void {
    if (isAtFault && !this.lasting.has(fault)) this.listener.onFault(fault, '');
    if (isAtFault) this.lasting.add(fault);
    else this.lasting.delete(fault);
  }

  /** Tries a ball of half the body's radius, just above the steps that its feet may be in. */
  private isInWall(): boolean {
    if (!this.profile) return false;
    const { radius, stepHeight, slideHeight } = this.profile;
    const { position, state } = this.actor.body;
    const height = state === 'slide' ? slideHeight - radius : stepHeight + radius;
    const centre = vec3(position.x, position.y + height, position.z);
    const { probe } = this.game.navigation;
    // What the ball does not touch cannot hold its centre, unless it is a mesh, which is hollow.
    return probe.overlaps(centre, radius / 2) || probe.isInsideMesh(centre);
  }

  private beginMove(agent: NavigationAgent, step: PathStep): void {
    this.endMove(agent);
    this.step = step;
    this.listener.onMove(step.move);
  }

  private endMove({ body, profile, navigation, type }: NavigationAgent): void {
    const { step } = this;
    this.step = undefined;
    if (!step || distance(body.position, step.to) <= profile.radius + LANDING_SLACK) return;
    // A rider chooses where to get off as its target moves, so any firm ground will do.
    if (step.move === 'ride' && body.grounded && navigation.getClosestPoint(body.position, profile.radius, { type }))
      return;
    this.listener.onFault('failedMoves', `${step.move} from ${describePlace(step.from)} to ${describePlace(step.to)}`);
  }

  private noteOwnMove(): void {
    const move = 'move' in this.actor ? this.actor.move : undefined;
    if (move && move !== this.lastMove) this.listener.onMove(move);
    this.lastMove = move;
  }
}

/** The sky is open, and a coordinate that is not a number is outside. */
function isInside({ min, max }: Bounds, { x, y, z }: Vec3): boolean {
  return x >= min.x && x <= max.x && z >= min.z && z <= max.z && y >= min.y;
}
