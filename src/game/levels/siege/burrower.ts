import type { Body, NavigationBlocks } from 'hotfoot';
import { copy, distance, distanceAcross, headingTo, set, TICK, type Vec3, vec3 } from 'hotfoot/math';
import type { Action, Enemy } from '../../actor.ts';
import type { Round } from '../../rules/round.ts';
import { Strike, type StrikeStyle } from '../../rules/strike.ts';
import { Burrow } from './burrow.ts';

const BITE: StrikeStyle = {
  name: 'grab',
  range: 1.8,
  reach: 1.5,
  rise: 1.3,
  heft: 1.5,
  recoverySeconds: 1.2,
  isHigh: false,
};

const SPEED = 3.2;
/** Its underside lies this far below the middle of the block that it is in. */
const HALF_HEIGHT = 0.4;
/** It keeps this far behind one that came before it. */
const ELBOW_ROOM = 1.3;

/** An enemy without weight, which bores straight for the player and leaves holes that diggers make use of. */
export class Burrower implements Enemy {
  readonly kind = 'burrower';
  readonly agent = undefined;
  readonly body: Body;
  readonly burrow: Burrow;
  target: Vec3 | undefined;
  private readonly strike: Strike;

  constructor(blocks: NavigationBlocks, round: Round, spawn: Vec3) {
    this.burrow = new Burrow(blocks, spawn, SPEED * round.challenge.pace);
    const { x, y, z } = this.burrow.position;
    this.body = {
      position: vec3(x, y - HALF_HEIGHT, z),
      previous: vec3(x, y - HALF_HEIGHT, z),
      velocity: vec3(),
      heading: 0,
      state: 'idle',
      grounded: false,
      surface: { name: 'earth', speed: 1 },
      progress: 0,
      grip: vec3(),
    };
    this.strike = new Strike(BITE, round, blocks.navigation.probe);
  }

  get action(): Action | undefined {
    return this.strike.action;
  }

  /** Boring is not the dig move, which only bodies with weight perform. */
  get move(): string | undefined {
    return this.burrow.status === 'boring' ? 'bore' : undefined;
  }

  tick(player: Body, elders: readonly Burrower[]): void {
    const { body, burrow, strike } = this;
    const { position, previous, velocity } = body;
    const target = vec3(player.position.x, player.position.y + HALF_HEIGHT, player.position.z);
    const isAhead = ({ body: other }: Burrower): boolean =>
      distance(other.position, position) < ELBOW_ROOM && other.velocity.x ** 2 + other.velocity.z ** 2 > 0;
    this.target = player.position;
    copy(previous, position);
    if (!elders.some(isAhead) && !strike.isRecovering) burrow.tick(target);
    set(position, burrow.position.x, burrow.position.y - HALF_HEIGHT, burrow.position.z);
    set(velocity, (position.x - previous.x) / TICK, (position.y - previous.y) / TICK, (position.z - previous.z) / TICK);

    const facing = burrow.status === 'arrived' ? target : burrow.headingFor;
    if (distanceAcross(position, facing) > 0) body.heading = headingTo(position, facing);
    body.state = burrow.status === 'boring' ? 'dig' : distance(position, previous) > 0 ? 'run' : 'idle';
    strike.tick(this, player, burrow.breaks.length === 0);
  }
}
