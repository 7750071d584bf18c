import type { NavigationAgent } from 'hotfoot';
import { distance, type Vec3, vec3 } from 'hotfoot/math';
import type { Actor, Enemy } from '../../src/game/actor.ts';
import type { Game } from '../../src/game/game.ts';

/**
 * How an actor stands to where the game has sent it. It is judged from the level, never from the agent's status.
 * - `open`: the target can be reached, and has not been.
 * - `done`: it has no target, or is at it, or is in an unbroken huddle behind someone who is.
 * - `cut-off`: the level has no way there.
 */
export type Errand = 'open' | 'done' | 'cut-off';

/** Beyond an agent's stopping distance and its own width, in metres. */
const ARRIVAL_SLACK = 0.7;
const ARRIVAL_WITHOUT_AGENT = 4;
/** A body with no ground this near is somewhere that it should not be, which excuses nothing. */
const NEAREST_GROUND = 1.5;
/** Between bodies that stand in one huddle. */
const HUDDLE_GAP = 0.6;
const SIGHT_HEIGHT = 1;

/** Judges the errands of a game's actors. What it finds holds until `forget`, since a huddle is judged as a whole. */
export class Errands {
  private readonly goals = new Map<string, Map<Vec3, Vec3>>();
  private arrived: Set<Actor> | undefined;

  constructor(private readonly game: Game) {}

  /** Call once a tick. */
  forget(): void {
    this.goals.clear();
    this.arrived = undefined;
  }

  of(actor: Actor): Errand {
    const target = targetOf(actor);
    this.arrived ??= this.findArrived();
    if (!target || this.arrived.has(actor)) return 'done';
    // One with no agent goes through walls, or over them.
    if (!actor.agent) return 'open';
    const { navigation, type } = actor.agent;
    const ground = navigation.getClosestPoint(actor.body.position, NEAREST_GROUND, { type });
    return ground && !navigation.canReach(ground, this.goalFor(target, type), { type }) ? 'cut-off' : 'open';
  }

  private findArrived(): Set<Actor> {
    const { player, enemies } = this.game;
    const arrived = new Set([player, ...enemies].filter((actor) => this.isAtTarget(actor)));
    for (const member of arrived) {
      for (const other of enemies) if (areTouching(member, other)) arrived.add(other);
    }
    return arrived;
  }

  private isAtTarget(actor: Actor): boolean {
    const target = targetOf(actor);
    if (!target) return false;
    if (!actor.agent) return distance(actor.body.position, target) < ARRIVAL_WITHOUT_AGENT;
    return isAt(actor.agent, target) || isAt(actor.agent, this.goalFor(target, actor.agent.type));
  }

  /** The type's ground that is nearest to a target. */
  private goalFor(target: Vec3, type: string): Vec3 {
    const goals = this.goals.get(type) ?? new Map<Vec3, Vec3>();
    const goal = goals.get(target) ?? this.game.navigation.getClosestPoint(target, Infinity, { type }) ?? target;
    this.goals.set(type, goals.set(target, goal));
    return goal;
  }
}

export function targetOf(actor: Actor | Enemy): Vec3 | undefined {
  const target = actor.agent?.target ?? ('target' in actor ? actor.target : undefined);
  return target && 'absolutePosition' in target ? target.absolutePosition : target;
}

/** Close, and with no wall between. */
function isAt({ navigation, body, stopDistance, profile }: NavigationAgent, point: Vec3): boolean {
  if (distance(body.position, point) > stopDistance + 2 * profile.radius + ARRIVAL_SLACK) return false;
  const raised = ({ x, y, z }: Vec3): Vec3 => vec3(x, y + SIGHT_HEIGHT, z);
  return navigation.probe.ray(raised(body.position), raised(point)) === undefined;
}

function areTouching(a: Actor, b: Actor): boolean {
  if (!a.agent || !b.agent) return false;
  return distance(a.body.position, b.body.position) < a.agent.profile.radius + b.agent.profile.radius + HUDDLE_GAP;
}
