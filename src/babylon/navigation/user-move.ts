import { ESCAPE } from '../../core/agents/escape.ts';
import type { BakeContext, Site as GridSite, LinkFinder } from '../../core/bake/bake-context.ts';
import type { Motor } from '../../core/motor/motor.ts';
import type { MoveMotor } from '../../core/motor/move-motor.ts';
import type { Profile } from '../../core/motor/profile.ts';
import { DIG } from '../../core/moves/dig.ts';
import { type Move as CoreMove, type Intent, type MoveRun, RUN, type Step } from '../../core/moves/move.ts';
import { MOVES } from '../../core/moves/registry.ts';
import { clone, type Vec3 } from '../../core/vec3.ts';
import type { Move, MoveLink } from '../moves/move.ts';
import { checkNumber, checkPoint } from './arguments.ts';
import { UserSite } from './user-site.ts';

/** Names of moves that are not baked. */
const ALSO_TAKEN: readonly string[] = [RUN, DIG, 'link', 'jump-pad', ESCAPE];
/** A link stores its move in one byte, and the built-in moves need some of that. */
const MOST_MOVES = 200;
/** An edit rebakes the sites within the longest range, and tiles wait for their neighbours that far. */
const LONGEST_RANGE = 50;

/** Agents would try a broken move's links one after another for ever, so it is switched off. */
const MOST_FAULTS_IN_A_ROW = 3;

interface FaultListener {
  reportError(error: Error): void;
  readonly world: { dropLinksOf(move: string): void };
}

/** Checks the `moves` option, and makes each of them one that the core can use. */
export function adoptMoves(moves: readonly Move[]): UserMove[] {
  if (!Array.isArray(moves)) throw new TypeError('moves must be an array of moves.');
  if (moves.length > MOST_MOVES) throw new RangeError(`moves can hold at most ${MOST_MOVES} moves.`);
  const taken = new Set([...ALSO_TAKEN, ...MOVES.map(({ name }) => name)]);
  return Array.from(moves, (move: Move, index) => {
    checkShape(`moves[${index}]`, move);
    if (taken.has(move.name)) throw new RangeError(`moves[${index}].name "${move.name}" is taken by another move.`);
    taken.add(move.name);
    return new UserMove(move);
  });
}

function checkShape(name: string, move: Move): void {
  if (typeof move !== 'object' || move === null) {
    throw new TypeError(`${name} must be a move, such as vault from "hotfoot/moves", not ${move}.`);
  }
  if (typeof move.name !== 'string' || move.name === '') throw new TypeError(`${name}.name must be a string.`);
  for (const member of ['range', 'findLinks', 'perform', 'attempt', 'trace'] as const) {
    const isLeftOut = move[member] === undefined && (member === 'attempt' || member === 'trace');
    if (!isLeftOut && typeof move[member] !== 'function') throw new TypeError(`${name}.${member} must be a function.`);
  }
}

/** Stands between the core and a move from outside it, so that a fault in the move is reported and does no harm. */
export class UserMove implements CoreMove {
  readonly name: string;
  readonly baked: LinkFinder;
  /** Told of faults. Until there is one they are thrown, and so reject the bake. */
  navigation: FaultListener | undefined;
  private faultsInARow = 0;

  constructor(private readonly move: Move) {
    this.name = move.name;
    const range = (profile: Profile): number =>
      this.guard('range', () => checkNumber('The range', move.range(profile), 0, LONGEST_RANGE)) ?? 0;
    const findLinks = (context: BakeContext, site: GridSite): void => {
      if (this.faultsInARow >= MOST_FAULTS_IN_A_ROW) return;
      this.guard('findLinks', () => move.findLinks(new UserSite(context, site, range(context.profile))));
    };
    this.baked = { range, findLinks, isLocal: true };
  }

  *perform(motor: Motor, step: Step): MoveRun {
    const run = this.guard('perform', () => checkRun(this.move.perform(checkedMotor(motor), linkOf(step))));
    const hasSucceeded = yield* this.guardRun('perform', motor, run);
    if (hasSucceeded && this.faultsInARow < MOST_FAULTS_IN_A_ROW) this.faultsInARow = 0;
    return hasSucceeded;
  }

  attempt(motor: Motor, intent: Intent): MoveRun | undefined {
    const run = this.guard('attempt', () => {
      const started = this.move.attempt?.(checkedMotor(motor), intent);
      return started ? checkRun(started) : undefined;
    });
    return run && this.guardRun('attempt', motor, run);
  }

  trace(profile: Profile, step: Step): Vec3[] {
    const traced = (): Vec3[] | undefined =>
      this.move.trace?.(profile, linkOf(step)).map((point) => checkPoint('Each point', point));
    return this.guard('trace', traced) ?? [step.from, ...step.via, step.to];
  }

  private *guardRun(member: keyof Move, motor: Motor, run: MoveRun | undefined): MoveRun {
    try {
      for (;;) {
        const tick = run && this.guard(member, () => run.next());
        if (!tick || tick.done) return tick !== undefined && tick.value !== false;
        yield;
      }
    } finally {
      this.guard(member, () => run?.return(false));
      // Only agents keep to the ground, and they ask for it anew on each tick.
      motor.keepsToGround = false;
    }
  }

  private guard<Result>(member: keyof Move, call: () => Result): Result | undefined {
    try {
      return call();
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      const error = new Error(`The move "${this.name}" failed in ${member}: ${reason}`, { cause });
      if (!this.navigation) throw error;
      this.navigation.reportError(error);
      if (member === 'perform' && ++this.faultsInARow === MOST_FAULTS_IN_A_ROW) this.switchOff(this.navigation);
      return undefined;
    }
  }

  private switchOff({ reportError, world }: FaultListener): void {
    world.dropLinksOf(this.name);
    reportError(new Error(`The move "${this.name}" keeps failing, so agents will no longer use it.`));
  }
}

function checkRun(run: MoveRun): MoveRun {
  if (typeof run?.next === 'function' && Symbol.iterator in run) return run;
  throw new TypeError('It must give a generator, as a function* does, that yields after each tick.');
}

/** A copy, because the step belongs to a route. */
function linkOf({ from, to, via }: Step): MoveLink {
  return { from: clone(from), to: clone(to), via: via.map(clone) };
}

const checkedMotors = new WeakMap<Motor, MoveMotor>();

/** The public side of a motor. It refuses numbers that would lose the body for good. */
function checkedMotor(motor: Motor): MoveMotor {
  const anyNumber = (name: string, value: number): number => checkNumber(name, value, Number.NEGATIVE_INFINITY);
  const { body, probe, profile, shapes, takeoff } = motor;
  const checked = checkedMotors.get(motor) ?? {
    body,
    probe,
    profile,
    shapes,
    takeoff,
    get hasFooting(): boolean {
      return motor.hasFooting;
    },
    get keepsToGround(): boolean {
      return motor.keepsToGround;
    },
    set keepsToGround(keepsToGround: boolean) {
      motor.keepsToGround = keepsToGround;
    },
    run(velocityX: number, velocityZ: number, agility = 1): void {
      if (!(agility >= 0)) throw new RangeError(`agility must be 0 or more, not ${agility}.`);
      motor.run(anyNumber('velocityX', velocityX), anyNumber('velocityZ', velocityZ), agility);
    },
    launch: (upwardSpeed: number): void => motor.launch(anyNumber('upwardSpeed', upwardSpeed)),
    pull: (to: Vec3, state: string): boolean => motor.pull(checkPoint('to', to), state),
    release: (): void => motor.release(),
  };
  checkedMotors.set(motor, checked);
  return checked;
}
