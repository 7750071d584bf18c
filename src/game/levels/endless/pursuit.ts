import type { NavigationCrowd } from 'hotfoot';
import { TICK, type Vec3, vec3 } from 'hotfoot/math';
import { spawnAt } from '../../chase/arena.ts';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { Chaser } from '../../chase/chaser.ts';
import { HALF_WIDTH, lanePoint, plotIndexAt } from './plots.ts';

export const MOST_CHASERS = 100;
/** A chaser this far up or down the street from the player gives up. That is well inside the baked ground. */
const GIVE_UP_METRES = 64;
/** Farther behind than this a chaser runs flat out, so that the horde is never far behind a player who stumbles. */
const HURRY_METRES = 30;
/** Shares of the difficulty's pace. */
const SLOWEST = 0.8;
const FASTEST = 1.1;
const RANKS = { columns: 25, spacing: 1.3, firstZ: 24 };
/** Newcomers a second on easy: at the start, and more with each kilometre. */
const NEWCOMERS = { atFirst: 0.2, perKilometre: 0.4 };
const NEWCOMER_PLOTS_AHEAD = 3;
/** A newcomer is not seen to appear: it needs cover from a point about as high as the camera. */
const EYE_HEIGHT = 2.6;
const HEAD_HEIGHT = 1.7;

/** The chasers of the endless run. Those who are left behind give up, and others come from ahead in their place. */
export class Pursuit {
  readonly enemies: Chaser[] = [];
  /** How many have given up in this round. */
  shakenOff = 0;
  private crowd: NavigationCrowd;
  private newcomersDue = 0;

  constructor(private readonly game: ChaseGame) {
    this.crowd = game.navigation.addCrowd();
  }

  /** Draws them up in ranks behind the start. */
  muster(): void {
    this.dispose();
    this.crowd = this.game.navigation.addCrowd(this.game.player.body.position);
    this.shakenOff = 0;
    this.newcomersDue = 0;
    const { columns, spacing, firstZ } = RANKS;
    for (let index = 0; index < MOST_CHASERS; index++) {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      this.add(vec3((column - (columns - 1) / 2) * spacing, 0, firstZ + row * spacing));
    }
  }

  /** Call once a tick, after the navigation's update. `metres` is how far the player has come. */
  tick(metres: number): void {
    const { enemies } = this;
    const { player, round } = this.game;
    for (let index = enemies.length - 1; index >= 0; index--) {
      const chaser = enemies[index];
      chaser.tick(player.body);
      const behind = chaser.body.position.z - player.body.position.z;
      if (behind > HURRY_METRES) chaser.agent.pace = 1;
      if (Math.abs(behind) < GIVE_UP_METRES) continue;
      chaser.agent.dispose();
      enemies.splice(index, 1);
      this.shakenOff++;
    }
    const rate = (NEWCOMERS.atFirst + (NEWCOMERS.perKilometre * metres) / 1000) * round.challenge.numbers;
    this.newcomersDue = Math.min(1, this.newcomersDue + rate * TICK);
    if (this.newcomersDue === 1 && enemies.length < MOST_CHASERS && round.outcome === 'playing') this.tryNewcomer();
  }

  dispose(): void {
    this.crowd.dispose();
    this.enemies.length = 0;
  }

  private tryNewcomer(): void {
    const { navigation, player, random } = this.game;
    const { position } = player.body;
    const feet = lanePoint(plotIndexAt(position) + NEWCOMER_PLOTS_AHEAD, (2 * random() - 1) * (HALF_WIDTH - 1));
    const eye = vec3(position.x, position.y + EYE_HEIGHT, position.z);
    const isHidden = navigation.probe.ray(eye, vec3(feet.x, HEAD_HEIGHT, feet.z)) !== undefined;
    if (!isHidden || !navigation.getClosestPoint(feet, 1)) return;
    this.newcomersDue = 0;
    this.add(feet);
  }

  private add(feet: Vec3): void {
    const { navigation, round, random } = this.game;
    const agent = spawnAt(navigation.scene, feet, (node) => this.crowd.addAgent(node));
    const chaser = new Chaser(agent, round);
    chaser.pace *= SLOWEST + random() * (FASTEST - SLOWEST);
    this.enemies.push(chaser);
  }
}
