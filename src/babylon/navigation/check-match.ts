import type { LoadedBake } from '../../core/bake/saved/contents.ts';
import type { Profile } from '../../core/motor/profile.ts';
import { MOVES } from '../../core/moves/registry.ts';
import { DEFAULT_TYPE, movesOf, typesOf } from './agent-types.ts';
import type { NavigationOptions } from './options.ts';

/** Refuses a saved bake that was made for another level, or with other options than those now asked for. */
export function checkMatch(saved: LoadedBake, isSameLevel: boolean, options: NavigationOptions): void {
  if (!isSameLevel) {
    throw new Error(
      "The saved bake is for another level: the scene's static bodies are not those that were baked. " +
        'Load it once the level is complete, with the same options, or bake again.',
    );
  }
  checkTypes(saved, options);
  checkMoves(saved, options);
  const [{ graph, settings }] = saved.bakes.values();
  checkSame('cellSize', graph.layout.cellSize, options.cellSize);
  checkSame('obstaclePenalty', settings.obstaclePenalty, options.obstaclePenalty);
  checkSame('blurCells', settings.blurCells, options.blurCells);
}

/** Where `profile` or `agentTypes` is not given, the saved one is used. */
function checkTypes({ bakes }: LoadedBake, options: NavigationOptions): void {
  const types = typesOf(options);
  if (options.agentTypes) {
    const [saved, wanted] = [bakes, types].map((byName) => [...byName.keys()].filter((name) => name !== DEFAULT_TYPE));
    checkSameNames('agentTypes', saved, wanted, 'Leave the option out to get the saved ones, or bake again.');
  }
  for (const [name, { settings }] of bakes) {
    const wanted = name === DEFAULT_TYPE && !options.profile ? undefined : types.get(name)?.profile;
    const owner = name === DEFAULT_TYPE ? "profile's " : `agentTypes.${name}.`;
    for (const key of Object.keys(settings.profile) as Array<keyof Profile>) {
      checkSame(owner + key, settings.profile[key], wanted?.[key]);
    }
  }
}

/** Built-in moves are left out, so that a bake still loads when a later version has more of them. */
function checkMoves({ movesUsed }: LoadedBake, options: NavigationOptions): void {
  const isAdded = (name: string): boolean => !MOVES.some((move) => move.name === name);
  const wanted = movesOf(options).flatMap(({ name, baked }) => (baked ? [name] : []));
  const advice = 'Pass the same moves to load as to bake, or bake again.';
  checkSameNames('moves', movesUsed.filter(isAdded), wanted.filter(isAdded), advice);
}

function checkSameNames(option: string, saved: readonly string[], wanted: readonly string[], advice: string): void {
  const [savedList, wantedList] = [saved, wanted].map((names) => JSON.stringify(names.toSorted()));
  if (savedList === wantedList) return;
  throw new Error(`The saved bake was made with the ${option} ${savedList}, not ${wantedList}. ${advice}`);
}

function checkSame(name: string, saved: number, wanted: number = saved): void {
  if (saved !== wanted) throw new Error(`The saved bake's ${name} is ${saved}, not ${wanted}. Bake again.`);
}
