import { addLevel, type LevelFile } from 'hotfoot/levels';
import { bakeOptions } from '../../chase/arena.ts';
import { MixedPack } from '../../chase/mixed-pack.ts';
import { Pack } from '../../chase/pack.ts';
import { CHALLENGES } from '../../difficulty.ts';
import { building, type LevelContext } from '../../level.ts';
import { DIG_RATE } from './breaking.ts';
import { creatureTypesOf, raiseCreatures, settleCreatures } from './creatures.ts';
import { FileChase } from './file-chase.ts';
import { groundAt, placeSpots } from './placement.ts';

/** A whole game on a level from a file. The game changes the level's blocks. */
export function buildFileLevel(file: LevelFile, context: LevelContext): Promise<FileChase> {
  return building(async (disposables) => {
    const level = disposables.keep(addLevel(context.scene, file));
    const options = { ...bakeOptions(context), profile: { digRate: DIG_RATE }, agentTypes: creatureTypesOf(level) };
    const navigation = disposables.keep(await level.bake(options));
    const lairs = settleCreatures(level, navigation, context.difficulty);
    await navigation.whenSettled();

    const spots = placeSpots(file, navigation);
    const count = Math.round(spots.chasers * CHALLENGES[context.difficulty].numbers);
    const chasers = file.tags.filter(({ role }) => role === 'chaser');
    const tagged = chasers.filter(({ agent }) => agent !== 'sand-creature').map((tag) => groundAt(navigation, tag));
    const spawns = chasers.length > 0 ? tagged : spots.chaserSpawns.slice(0, count);
    const arena = { navigation, bounds: file.bounds, disposables, level };
    return new FileChase(
      context,
      arena,
      spots,
      (game) => new MixedPack(new Pack(game, spawns), () => raiseCreatures(game, lairs)),
    );
  });
}
