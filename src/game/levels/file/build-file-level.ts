import type { Navigation, NavigationOptions } from 'hotfoot';
import { addLevel, LevelError, type LevelFile, type Tag } from 'hotfoot/levels';
import type { Vec3 } from 'hotfoot/math';
import { bakeOptions, spawnAgent } from '../../chase/arena.ts';
import { BRUTE_PROFILE, Brute } from '../../chase/brute.ts';
import { MixedPack } from '../../chase/mixed-pack.ts';
import { Pack } from '../../chase/pack.ts';
import { CHALLENGES } from '../../difficulty.ts';
import { building, type LevelContext } from '../../level.ts';
import { DIG_RATE } from './breaking.ts';
import { FileChase } from './file-chase.ts';
import { groundAt, placeSpots, TAG_TOLERANCE } from './placement.ts';

const CREATURE = 'sand-creature';

/** A whole game on a level from a file. The game changes the level's blocks. */
export function buildFileLevel(file: LevelFile, context: LevelContext): Promise<FileChase> {
  return building(async (disposables) => {
    const chasers = file.tags.filter(({ role }) => role === 'chaser');
    const creatures = chasers.filter(({ agent }) => agent === CREATURE);
    const level = disposables.keep(addLevel(context.scene, file));
    const agentTypes: NavigationOptions['agentTypes'] =
      creatures.length > 0 ? { [CREATURE]: { ...BRUTE_PROFILE, radius: 1, height: 3, runSpeed: 5 } } : {};
    const navigation = disposables.keep(
      await level.bake({ ...bakeOptions(context), profile: { digRate: DIG_RATE }, agentTypes }),
    );

    const spots = placeSpots(file, navigation);
    const count = Math.round(spots.chasers * CHALLENGES[context.difficulty].numbers);
    const tagged = chasers.filter((tag) => !creatures.includes(tag)).map((tag) => groundAt(navigation, tag));
    const spawns = chasers.length > 0 ? tagged : spots.chaserSpawns.slice(0, count);
    const lairs = creatures.map((tag) => lairAt(navigation, tag));
    return new FileChase(context, { navigation, bounds: file.bounds, disposables, level }, spots, (game) => {
      const raise = (lair: Vec3): Brute => new Brute(spawnAgent(navigation, lair, { type: CREATURE }), game.round);
      return new MixedPack(new Pack(game, spawns), () => lairs.map(raise));
    });
  });
}

function lairAt(navigation: Navigation, { node, position }: Tag): Vec3 {
  const lair = navigation.getClosestPoint(position, TAG_TOLERANCE, { type: CREATURE });
  if (lair) return lair;
  throw LevelError.atNode(node, 'there is no floor here with room for a sand creature, which is 2 m wide and 3 m tall');
}
