import type { Step } from '../moves/move.ts';
import type { SearchReport } from '../search/routes/route.ts';
import type { Bounds, Vec3 } from '../vec3.ts';
import type { Agent } from './agent.ts';
import type { PathFollower } from './path-follower.ts';

/** What a guide wants of its agent this tick. The agent keeps one, and the guide fills it in. */
export interface Steering {
  /** Run through `aim`, come to a stop at it, or stand. */
  mode: 'run' | 'stop-at' | 'stand';
  readonly aim: Vec3;
  /** There is little room, so the body must hold its line. */
  isTight: boolean;
  /** A move to start from here, instead of running. */
  move: Step | undefined;
  /** About how many seconds are left to the target. In a queue, the agent with fewer goes first. */
  secondsLeft: number;
  /** The way ends short of the target. */
  isCutOff: boolean;
}

/** Tells one agent where to go: by a route of its own, by a shared field, or by waypoints. */
export interface Guide {
  /** For drawing: the steps that it follows, if it has a route of its own. */
  readonly follower?: PathFollower;
  /** For drawing: what its last search said, and what that search went through. */
  readonly status?: string;
  readonly lastSearch?: SearchReport;
  /** Called on each tick on which the agent has a target, and is on the ground and not in a move. */
  steer(agent: Agent, target: Vec3, steering: Steering): void;
  /** The agent has taken up the move that `steer` offered. It may first have waited its turn. */
  noticeMoveStart?(agent: Agent, step: Step): void;
  noticeMoveEnd?(step: Step, hasSucceeded: boolean): void;
  noticeChange?(changed: Bounds): void;
  /** Forgets its plans, and cancels what it has asked for. */
  reset(): void;
}
