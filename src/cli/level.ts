import type { Navigation, PlannerOptions, Profile } from 'hotfoot';
import { addLevel, type ImportOptions, type LevelFile, type LevelSource, readLevel } from 'hotfoot/levels';
import { type Move, vault, wallRun } from 'hotfoot/moves';
import { createHeadlessScene, sourceFromDisk } from 'hotfoot/node';
import { numberOption, type Options, requireFile, UsageError, type Values } from './command.ts';
import { type Driver, driveTrip, driveTripByWaypoints } from './drive.ts';
import { complain } from './output.ts';

/** As changes to the runner. */
const PROFILES = {
  runner: {},
  'sand-creature': {
    radius: 1,
    height: 3,
    runSpeed: 5,
    acceleration: 30,
    jumpHeight: 0,
    reach: 0,
    maxDrop: 0.4,
    slideHeight: 3,
    slideLength: 0,
  },
} as const satisfies Record<string, Partial<Profile>>;

const EXTRA_MOVES: readonly Move[] = [vault, wallRun];
const EXTRA_MOVE_NAMES = EXTRA_MOVES.map(({ name }) => name);

/** The body that the command line asks for. */
interface AgentChoice {
  readonly name: keyof typeof PROFILES;
  readonly moves: readonly Move[];
}

export const LEVEL_OPTIONS = {
  scale: { value: 'N', help: "metres to one of the file's units: 0.01 for centimetres" },
  up: { value: 'AXIS', help: "the file's up axis, y or z (default: z for .vox, else y)" },
} as const satisfies Options;

export const AGENT_OPTIONS = {
  agent: { value: 'NAME', help: `the body: ${Object.keys(PROFILES).join(' or ')} (default: runner)` },
  moves: { value: 'LIST', help: `more moves for it, from ${EXTRA_MOVE_NAMES.join(',')}` },
} as const satisfies Options;

export function agentOf({ agent = 'runner', moves }: Values<typeof AGENT_OPTIONS>): AgentChoice {
  if (Object.hasOwn(PROFILES, agent)) return { name: agent as AgentChoice['name'], moves: movesNamed(moves) };
  throw new UsageError(`--agent must be ${Object.keys(PROFILES).join(' or ')}, not "${agent}".`);
}

function movesNamed(list: string | undefined): Move[] {
  const names = list?.split(',').map((name) => name.trim()) ?? [];
  const unknown = names.find((name) => !EXTRA_MOVE_NAMES.includes(name));
  if (unknown === undefined) return EXTRA_MOVES.filter(({ name }) => names.includes(name));
  throw new UsageError(`--moves takes ${EXTRA_MOVE_NAMES.join(' and ')}, with commas between, not "${unknown}".`);
}

export function importOptionsOf(values: Values<typeof LEVEL_OPTIONS>): ImportOptions {
  const up = values.up?.toLowerCase();
  if (up !== undefined && up !== 'y' && up !== 'z') throw new UsageError(`--up must be y or z, not "${values.up}".`);
  return { up, scale: numberOption('scale', values.scale, 'a number above 0', (scale) => scale > 0) };
}

/** Reads the level that the command line names, and prints its warnings. */
export async function openLevel(file: string | undefined, values: Values<typeof LEVEL_OPTIONS>): Promise<LevelFile> {
  const options = importOptionsOf(values);
  return openSource(await sourceFromDisk(requireFile(file)), options);
}

export async function openSource(source: LevelSource, options: ImportOptions): Promise<LevelFile> {
  const level = await readLevel(source, options);
  for (const warning of level.warnings) complain(`warning: ${warning}`);
  return level;
}

/** Bakes a level in a headless scene, which lasts until the command exits. */
export async function bakeLevel(
  file: LevelFile,
  agent: AgentChoice,
  { opensGates = false, isLeftHanded = false } = {},
): Promise<Navigation> {
  const scene = await createHeadlessScene();
  scene.useRightHandedSystem = !isLeftHanded;
  const level = addLevel(scene, file);
  for (const barrier of level.barriers) if (opensGates && barrier.tag.role === 'gate') barrier.isOpen = true;
  const waypoints = level.tagged('waypoint').map(({ tag }) => tag.position);
  const planner: PlannerOptions = agent.name === 'sand-creature' ? { planner: 'waypoints', waypoints } : {};
  const navigation = await level.bake({
    ...planner,
    profile: PROFILES[agent.name],
    moves: agent.moves,
    autoUpdate: false,
  });
  await navigation.whenSettled();
  for (const warning of level.warnings.slice(file.warnings.length)) complain(`warning: ${warning}`);
  return navigation;
}

export function driverFor({ name }: AgentChoice, navigation: Navigation): Driver {
  return (trip) => (name === 'sand-creature' ? driveTripByWaypoints : driveTrip)(navigation, trip);
}
