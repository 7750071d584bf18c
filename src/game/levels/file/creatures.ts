import type { Navigation, NavigationOptions } from 'hotfoot';
import { type Level, LevelError, type Tag } from 'hotfoot/levels';
import type { Vec3 } from 'hotfoot/math';
import type { ChaseGame } from '../../chase/chase-game.ts';
import type { Difficulty } from '../../difficulty.ts';
import { Decoy } from '../../fixtures/decoy.ts';
import { addFires } from '../../fixtures/fire.ts';
import type { Extent } from '../../layout/layout.ts';
import { CREATURE, CREATURE_TYPE, Creature } from '../maze/creature.ts';
import { TAG_TOLERANCE } from './placement.ts';

const FLAME_HEIGHT = 0.6;

const creatureTagsOf = (level: Level): Tag[] => level.file.tags.filter(({ agent }) => agent === 'sand-creature');

/** The agent type of the level's sand creatures, if it has any. */
export function creatureTypesOf(level: Level): NavigationOptions['agentTypes'] {
  const waypoints = level.tagged('waypoint').map(({ tag }) => tag.position);
  return creatureTagsOf(level).length > 0 ? { [CREATURE]: { ...CREATURE_TYPE, waypoints } } : {};
}

/** Makes the level's fires burn its creatures, and gives their lairs. */
export function settleCreatures(level: Level, navigation: Navigation, difficulty: Difficulty): Vec3[] {
  const lairs = creatureTagsOf(level).map(({ node, position }) => {
    const lair = navigation.getClosestPoint(position, TAG_TOLERANCE, { type: CREATURE });
    if (lair) return lair;
    throw LevelError.atNode(
      node,
      'there is no floor here with room for a sand creature, which is 2 m wide and 3 m tall',
    );
  });
  const fires = level.tagged('fire').map(({ bounds: { min, max } }): Extent => {
    return { x: [min.x, max.x], y: [min.y, max.y + FLAME_HEIGHT], z: [min.z, max.z] };
  });
  if (lairs.length > 0) addFires(navigation, fires, difficulty);
  return lairs;
}

export function raiseCreatures({ navigation, round, player, bounds }: ChaseGame, lairs: readonly Vec3[]): Creature[] {
  // Only the maze lets the player throw it.
  const decoy = new Decoy(navigation.probe, bounds.min.y);
  return lairs.map((lair) => new Creature({ navigation, round, decoy, slits: [], player: player.body }, lair));
}
