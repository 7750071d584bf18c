import type { Body, NavigationAgent } from 'hotfoot';
import { guard } from 'hotfoot/behaviours';
import { distance, type Vec3 } from 'hotfoot/math';
import { spawnAgent } from '../../chase/arena.ts';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { Chaser } from '../../chase/chaser.ts';
import type { EventKind } from '../../events.ts';
import { TENT_RADIUS, tentAround } from './tents.ts';

/** What a guard knows of the player. */
export type Awareness = 'calm' | 'suspicious' | 'chasing' | 'searching';

export const SIGHT = { range: 11, degrees: 90 };
const PAUSE_SECONDS = 1.5;
const SEARCH_SECONDS = 7;
/** It takes this many of the difficulty's wind-ups to be sure of what it sees. */
const NOTICE_WIND_UPS = 1.6;
/** From this close it sees into a tent. */
const PEERING_DISTANCE = 1.7;
/** Its shout brings the guards within this many metres of where it saw the player. */
const SHOUT_RANGE = 18;

const AWARENESS: Partial<Record<string, Awareness>> = {
  investigate: 'suspicious',
  chase: 'chasing',
  search: 'searching',
};
/** Shares of the difficulty's pace. */
const HASTE: Readonly<Record<Awareness, number>> = { calm: 0.34, suspicious: 0.62, chasing: 1, searching: 0.62 };
const EVENTS: Readonly<Record<Awareness, EventKind>> = {
  calm: 'all-clear',
  suspicious: 'suspicion',
  chasing: 'alarm',
  searching: 'search',
};

/** A chaser that walks a beat, and knows only what it has seen and heard. */
export class Guard extends Chaser {
  awareness: Awareness = 'calm';

  constructor(
    private readonly game: ChaseGame,
    beat: readonly Vec3[],
  ) {
    super(spawnAgent(game.navigation, beat[0]), game.round, 'guard');
    this.pace = this.agent.pace = game.round.challenge.pace * HASTE.calm;
    this.agent.setBehaviour(
      guard(game.player.controller.node, {
        route: beat,
        pauseSeconds: PAUSE_SECONDS,
        sightRange: SIGHT.range,
        sightDegrees: SIGHT.degrees,
        noticeSeconds: NOTICE_WIND_UPS * game.round.challenge.windUpSeconds,
        searchSeconds: SEARCH_SECONDS,
        isConcealed: (agent) => isConcealedFrom(agent, game.player.body.position),
      }),
    );
  }

  override tick(player: Body): void {
    const { agent, game } = this;
    const awareness = AWARENESS[agent.activity ?? ''] ?? 'calm';
    if (awareness !== this.awareness) this.become(awareness);
    this.pace = game.round.challenge.pace * HASTE[awareness];
    // It grabs only at somebody whom it knows to be there.
    if (this.action || (awareness === 'chasing' && !isConcealedFrom(agent, player.position))) super.tick(player);
    else agent.pace = this.pace;
  }

  private become(awareness: Awareness): void {
    const { navigation, round } = this.game;
    const lastKnown = this.agent.behaviour?.lastKnown;
    this.awareness = awareness;
    round.emit(EVENTS[awareness], this.body.position, this);
    if (awareness === 'chasing' && lastKnown) navigation.makeNoise(lastKnown, { range: SHOUT_RANGE });
  }
}

/** A tent fools neither a guard at its flap, nor one that chased the player into it. */
function isConcealedFrom({ body, activity, behaviour }: NavigationAgent, feet: Vec3): boolean {
  if (!tentAround(feet) || distance(body.position, feet) < PEERING_DISTANCE) return false;
  const lastKnown = behaviour?.lastKnown;
  return !(activity === 'chase' && lastKnown && distance(lastKnown, feet) < TENT_RADIUS);
}
