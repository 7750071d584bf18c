import { copy, distance, distanceAcross, headingTo, set, TICK, type Vec3, vec3 } from 'hotfoot/math';
import type { BlockWorld } from '../../../core/agents/block-world.ts';
import { Borer } from '../../../core/agents/borer.ts';
import { type Body, createBody } from '../../../core/motor/body.ts';
import type { Probe } from '../../../core/world/probe.ts';
import type { Action, Enemy } from '../../actor.ts';
import type { Round } from '../../rules/round.ts';
import { Strike, type StrikeStyle } from '../../rules/strike.ts';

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
const STRENGTH = 6;
/** So low that it bores through a wall sooner than rise over it. */
const DURABILITY_MODIFIER = 0.05;
/** Its underside lies this far below the middle of the block that it is in. */
const HALF_HEIGHT = 0.4;
/** It keeps this far behind one that came before it. */
const ELBOW_ROOM = 1.3;

/** An enemy without weight, which bores straight for the player and leaves holes that diggers make use of. */
export class Burrower implements Enemy {
  readonly kind = 'burrower';
  readonly agent = undefined;
  readonly body: Body;
  readonly borer: Borer;
  target: Vec3 | undefined;
  private readonly strike: Strike;

  constructor(world: BlockWorld, probe: Probe, round: Round, spawn: Vec3) {
    this.borer = new Borer(world.router, world.volume.blockAt(spawn), {
      speed: SPEED * round.challenge.pace,
      strength: STRENGTH,
      search: { durabilityModifier: DURABILITY_MODIFIER },
    });
    const { x, y, z } = this.borer.position;
    this.body = createBody(vec3(x, y - HALF_HEIGHT, z));
    this.body.grounded = false;
    this.strike = new Strike(BITE, round, probe);
  }

  get action(): Action | undefined {
    return this.strike.action;
  }

  /** Boring is not the dig move, which only bodies with weight perform. */
  get move(): string | undefined {
    return this.borer.status === 'boring' ? 'bore' : undefined;
  }

  tick(player: Body, elders: readonly Burrower[]): void {
    const { body, borer, strike } = this;
    const { position, previous, velocity } = body;
    const target = vec3(player.position.x, player.position.y + HALF_HEIGHT, player.position.z);
    const isAhead = ({ body: other }: Burrower): boolean =>
      distance(other.position, position) < ELBOW_ROOM && other.velocity.x ** 2 + other.velocity.z ** 2 > 0;
    this.target = player.position;
    copy(previous, position);
    if (!elders.some(isAhead) && !strike.isRecovering) borer.tick(target);
    set(position, borer.position.x, borer.position.y - HALF_HEIGHT, borer.position.z);
    set(velocity, (position.x - previous.x) / TICK, (position.y - previous.y) / TICK, (position.z - previous.z) / TICK);

    const facing = borer.status === 'arrived' ? target : borer.headingFor;
    if (distanceAcross(position, facing) > 0) body.heading = headingTo(position, facing);
    body.state = borer.status === 'boring' ? 'dig' : distance(position, previous) > 0 ? 'run' : 'idle';
    strike.tick(this, player, borer.breaks.length === 0);
  }
}
