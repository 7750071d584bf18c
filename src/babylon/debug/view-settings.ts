import { clone, type Vec3 } from '../../core/vec3.ts';
import { checkBoolean, checkNumber, checkPoint } from '../navigation/arguments.ts';
import { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';
import type { Path } from '../navigation/path.ts';

/** The parts of the drawing, each on or off. */
export interface ViewLayers {
  /** A square on each cell of floor: white where running is cheap, and darker the more it costs. */
  ground: boolean;
  /** Every proven jump, climb, drop and other move, in the move's colour. */
  links: boolean;
  /** What is left of each agent's route, and `extraPaths`. */
  paths: boolean;
  /** The outline of each area, coloured by whether it hurts or is forbidden. */
  areas: boolean;
  /** The outline of each door, coloured by whether it is open, opens on request, or is shut. */
  doors: boolean;
  /** The ground, coloured by whether it can be reached from `reachFrom`, and has a way back. */
  islands: boolean;
  /** The cells of the grid that are obstacles or air. */
  cells: boolean;
  /** The cells that each agent's last search looked at. Agents plan again when it comes on. */
  searches: boolean;
  /** What each agent's behaviour can see and where it last knew its target to be, and each noise for a second. */
  senses: boolean;
  /** For a type that plans by waypoints: those, and their links by what they cross. */
  waypoints: boolean;
  /** The same links, in one colour for each part of the network that has a table of its own. */
  pockets: boolean;
}

export interface ViewSettings extends ViewLayers {
  /** The agent type whose ground and links are drawn. By default, that of the bake's `profile`. */
  type: string | undefined;
  /** Whose paths, searches and senses are drawn. With null, all the agents of `type`, or of every type if none is given. */
  agents: readonly NavigationAgent[] | null;
  /** Paths to draw besides the agents', such as those of `findPath`. */
  extraPaths: readonly Path[];
  /** The moves whose links are left out. */
  hiddenMoves: readonly string[];
  /** What `islands` is seen from. With null, the largest patch of ground. */
  reachFrom: Vec3 | null;
  /** The heights between which `ground` and `cells` are drawn. A slice shows through the scenery. */
  slice: { readonly min: number; readonly max: number } | null;
  /** From 0 to 1. */
  groundOpacity: number;
}

/** What the layers have counted, for a legend. */
export interface ViewFindings {
  linkCounts: Readonly<Record<string, number>>;
  searched: { readonly cells: number; readonly crowds: number };
}

export const DEFAULT_SETTINGS: Readonly<ViewSettings> = {
  ground: false,
  links: false,
  paths: false,
  areas: false,
  doors: false,
  islands: false,
  cells: false,
  searches: false,
  senses: false,
  waypoints: false,
  pockets: false,
  type: undefined,
  agents: null,
  extraPaths: [],
  hiddenMoves: [],
  reachFrom: null,
  slice: null,
  groundOpacity: 0.85,
};

type Checks = { [Name in keyof ViewSettings]?: (value: ViewSettings[Name]) => ViewSettings[Name] };

/** Each gives a copy to keep. The navigation checks `type`, and the rest are layers. */
const CHECKS: Checks = {
  type: (type) => type,
  agents: (agents) =>
    agents === null ? null : checkList('agents', 'agents', agents, (agent) => agent instanceof NavigationAgent),
  extraPaths: (paths) => checkList('extraPaths', 'paths', paths, (path) => Array.isArray(path?.steps && path.points)),
  hiddenMoves: (names) => checkList('hiddenMoves', 'names', names, (name) => typeof name === 'string'),
  reachFrom: (point) => (point === null ? null : clone(checkPoint('reachFrom', point))),
  slice(slice): ViewSettings['slice'] {
    if (slice === null) return null;
    const min = checkNumber('slice.min', slice?.min, Number.NEGATIVE_INFINITY);
    return { min, max: checkNumber('slice.max', slice.max, min) };
  },
  groundOpacity: (opacity) => checkNumber('groundOpacity', opacity, 0, 1),
};

export function checkSetting<Name extends keyof ViewSettings>(
  name: Name,
  value: ViewSettings[Name],
): ViewSettings[Name] {
  if (!Object.hasOwn(DEFAULT_SETTINGS, name)) {
    throw new RangeError(`A view has no option "${name}". It has ${Object.keys(DEFAULT_SETTINGS).join(', ')}.`);
  }
  const check = CHECKS[name];
  if (check) return check(value);
  checkBoolean(name, value as boolean);
  return value;
}

function checkList<Item>(name: string, of: string, list: readonly Item[], isItem: (item: Item) => boolean): Item[] {
  if (Array.isArray(list) && list.every(isItem)) return [...list];
  throw new TypeError(`${name} must be an array of ${of}.`);
}
