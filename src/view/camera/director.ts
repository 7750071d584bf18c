import { distance, headingTo } from 'hotfoot/math';
import type { Actor } from '../../game/actor.ts';
import type { Game } from '../../game/game.ts';
import type { Input } from '../../game/input.ts';
import type { Mode } from '../../game/level.ts';
import type { Framing } from './boom.ts';
import { Rig } from './rig.ts';

const FRAMINGS = {
  running: { height: 1.65, shoulder: 0, length: 4.8, lift: 0.8 },
  aiming: { height: 2, shoulder: 0.75, length: 4.2, lift: 0 },
  watching: { height: 1.4, shoulder: 0, length: 6.5, lift: 0 },
  watchingGiant: { height: 2.4, shoulder: 0, length: 9, lift: 0 },
} satisfies Record<string, Framing>;

/** An enemy this near the runner belongs in the picture. */
const CHASE_RANGE = 14;
/** Turns the view off the line of the chase, so that the runner does not hide the chaser. */
const THREE_QUARTER_TURN = 0.55;
const SLOW_MOTION = 0.25;

/** Decides whom the camera shows, from where, and how fast time runs. */
export class Director {
  readonly rig: Rig;
  isSlow = false;
  /** Whether the player has a crosshair, which the body must not hide. */
  isAiming = false;
  private enemy: Actor | undefined;

  constructor(
    private readonly game: Game,
    private readonly mode: Mode,
  ) {
    this.rig = new Rig(game.navigation.probe, FRAMINGS.running);
    this.reset();
  }

  get followed(): Actor {
    return this.enemy ?? this.game.player;
  }

  get timeScale(): number {
    return this.isSlow ? SLOW_MOTION : 1;
  }

  /** 0 for the runner, and from 1 for the enemies. */
  get followedIndex(): number {
    return this.enemy ? (this.game.enemies as readonly Actor[]).indexOf(this.enemy) + 1 : 0;
  }

  /** A player whose round is over only looks on. */
  private get isSpectating(): boolean {
    return this.mode === 'watch' || this.game.outcome !== 'playing';
  }

  /** For a new round. */
  reset(): void {
    this.enemy = undefined;
    this.rig.face(this.game.player.body.heading);
  }

  /** Goes through the runner and then each enemy, forwards or backwards. */
  followNext(step: 1 | -1): void {
    const { enemies } = this.game;
    const count = enemies.length + 1;
    const index = (this.followedIndex + step + count) % count;
    this.enemy = index === 0 ? undefined : enemies[index - 1];
    this.rig.isFlying = false;
    this.rig.face(this.followed.body.heading);
  }

  /** `seconds` is real time, so that the camera answers as quickly in slow motion. */
  update(input: Input, blend: number, seconds: number): void {
    const { rig } = this;
    if (this.followedIndex === 0) this.enemy = undefined;
    if (rig.isFlying) {
      rig.fly(input, this.game.bounds, seconds);
      return;
    }
    rig.framing = this.framing();
    rig.follow(this.followed.body, blend, seconds);
    if (this.isSpectating) rig.seekVantage(this.wishedHeading(), seconds);
  }

  private framing(): Framing {
    if (!this.isSpectating) return this.isAiming ? FRAMINGS.aiming : FRAMINGS.running;
    return this.followed.kind === 'sand-creature' ? FRAMINGS.watchingGiant : FRAMINGS.watching;
  }

  /** Past whoever is followed, towards the other party to the chase; or else from behind. */
  private wishedHeading(): number {
    const { position, heading } = this.followed.body;
    const other = this.enemy ? this.game.player : nearestEnemy(this.game);
    if (!other || distance(other.body.position, position) > CHASE_RANGE) return heading + THREE_QUARTER_TURN;
    return headingTo(position, other.body.position) + THREE_QUARTER_TURN;
  }
}

function nearestEnemy({ player, enemies }: Game): Actor | undefined {
  let nearest: Actor | undefined;
  let least = Infinity;
  for (const enemy of enemies) {
    const metres = distance(enemy.body.position, player.body.position);
    if (metres >= least) continue;
    least = metres;
    nearest = enemy;
  }
  return nearest;
}
