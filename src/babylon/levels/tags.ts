import * as v from 'valibot';
import { distance, type Vec3 } from '../../core/vec3.ts';
import { LevelError } from './level-file.ts';
import { closestWord } from './spelling.ts';
import { AGENTS, isSolid, ROLES, type Role, type Tag } from './tag.ts';
import { quote } from './text.ts';

const PREFIX = 'hotfoot';
const TAG_VERSION = 1;
/** In metres. */
const SAME_PLACE = 0.05;

/** In any case, and with any spaces around it, since it is typed by hand. */
function oneOf<Word extends string>(words: readonly Word[]): v.GenericSchema<unknown, Word> {
  return v.pipe(
    v.unknown(),
    v.transform((written) => (typeof written === 'string' ? written.trim().toLowerCase() : written)),
    v.picklist(words, ({ input }) => `must be one of ${words.join(', ')}${hint(input, words)}`),
  );
}

// Blender before 3.5 has no boolean properties.
const FLAG = v.picklist([true, false, 1, 0] as never[], 'must be true or false');

function numberThat(message: string, isValid: (value: number) => boolean): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(message), v.check(isValid, message));
}

const POSITIVE = numberThat('must be a number above 0', (value) => value > 0);
const NOT_NEGATIVE = numberThat('must be a number from 0', (value) => value >= 0);
/** JSON has no way to write infinity. */
const FORBIDDEN = 'forbidden';
const COST_FAULT = `must be a number from 1, or the text "${FORBIDDEN}"`;

const PROPERTIES = v.partial(
  v.object({
    hotfoot: oneOf(ROLES),
    hotfoot_agent: oneOf(AGENTS),
    hotfoot_gate: v.string("must be a gate's name"),
    hotfoot_open: FLAG,
    hotfoot_durability: POSITIVE,
    hotfoot_to: v.string("must be a node's name"),
    hotfoot_seconds: POSITIVE,
    hotfoot_wait: numberThat('must be a number from 1', (wait) => wait >= 1),
    hotfoot_two_way: FLAG,
    hotfoot_name: v.pipe(v.string('must be text'), v.trim(), v.nonEmpty('must not be empty')),
    hotfoot_cost: v.union([numberThat(COST_FAULT, (cost) => cost >= 1), v.literal(FORBIDDEN)], COST_FAULT),
    hotfoot_speed: numberThat('must be a number above 0 and at most 1', (share) => share > 0 && share <= 1),
    hotfoot_damage: NOT_NEGATIVE,
    hotfoot_version: v.literal(TAG_VERSION, `must be ${TAG_VERSION} for this version of Hotfoot`),
  }),
);
type Properties = v.InferOutput<typeof PROPERTIES>;

const KEYS = Object.keys(PROPERTIES.entries);
/** The roles that may have each property. */
const ROLES_NEEDED: Partial<Record<keyof Properties, readonly Role[]>> = {
  hotfoot_agent: ['chaser'],
  hotfoot_gate: ['lever'],
  hotfoot_open: ['gate'],
  hotfoot_durability: ['breakable'],
  hotfoot_to: ['link', 'platform'],
  hotfoot_seconds: ['link', 'platform'],
  hotfoot_wait: ['platform'],
  hotfoot_two_way: ['link'],
  hotfoot_name: ['area'],
  hotfoot_cost: ['area'],
  hotfoot_speed: ['area'],
  hotfoot_damage: ['area'],
};
/** Other programs use these for their own ends, though they look like ours. */
const OTHERS_KEYS = ['hotspot', 'area', 'link', 'platform'];

/** The origins of a file's nodes, by name. Several may have one name. */
export type Origins = ReadonlyMap<string, readonly Vec3[]>;

/** The tag in a node's extras, if there is one. Other programs' properties are left alone. */
export function readTag(
  node: string,
  extras: Record<string, unknown>,
  position: Vec3,
  origins: Origins,
): Tag | undefined {
  const properties = readProperties(node, extras);
  const { hotfoot_agent: agent, hotfoot_gate: gate, hotfoot_durability: durability } = properties;
  const role = properties.hotfoot ?? (durability === undefined ? undefined : 'breakable');
  for (const [key, needed] of Object.entries(ROLES_NEEDED)) {
    if (!(key in properties) || (role && needed.includes(role))) continue;
    const isDurability = key === 'hotfoot_durability';
    throw LevelError.atNode(
      node,
      isDurability ? `${withArticle(role)} cannot have a ${key}` : `${key} needs hotfoot = ${needed.join(' or ')}`,
    );
  }
  if (!role) return undefined;
  if (role === 'lever' && gate === undefined) {
    throw LevelError.atNode(node, 'a lever needs hotfoot_gate, the name of its gate');
  }
  const tag: Tag = {
    node,
    role,
    position,
    agent,
    gate,
    durability,
    seconds: properties.hotfoot_seconds,
    wait: properties.hotfoot_wait,
  };
  if (role === 'gate') tag.isOpen = Boolean(properties.hotfoot_open);
  if (role === 'link') tag.isTwoWay = Boolean(properties.hotfoot_two_way);
  if (role === 'link' || role === 'platform') tag.to = destinationsOf(tag, properties.hotfoot_to, origins);
  if (role === 'area') tag.area = areaOf(node, properties);
  return tag;
}

function areaOf(node: string, properties: Properties): Tag['area'] {
  // Blender calls the copies of "Mud" "Mud.001" and so on.
  const { hotfoot_name: name = node.replace(/\.\d{3}$/, ''), hotfoot_cost: cost } = properties;
  const { hotfoot_speed: speed, hotfoot_damage: damagePerSecond } = properties;
  return { name, cost: cost === FORBIDDEN ? Number.POSITIVE_INFINITY : cost, speed, damagePerSecond };
}

/** `written` is one node's name, or for a platform several with commas between. */
function destinationsOf({ node, role, position }: Tag, written: string | undefined, origins: Origins): Vec3[] {
  if (written === undefined)
    throw LevelError.atNode(node, `a ${role} needs hotfoot_to, the name of the node that it leads to`);
  const isList = role === 'platform' && !origins.has(written);
  const passed = [position];
  return (isList ? written.split(',') : [written]).map((entry) => {
    const name = origins.has(entry) ? entry : entry.trim();
    const found = origins.get(name) ?? [];
    if (found.length === 0)
      throw LevelError.atNode(node, `no node is named ${quote(name)}${hint(name, [...origins.keys()])}`);
    if (found.length > 1) throw LevelError.atNode(node, `${found.length} nodes are named ${quote(name)}`);
    if (passed.some((point) => distance(point, found[0]) < SAME_PLACE)) {
      throw LevelError.atNode(node, `${quote(name)} is where the ${role} is or has been already`);
    }
    passed.push(found[0]);
    return found[0];
  });
}

function withArticle(role: Role | undefined): string {
  return role === 'area' || role === 'exit' ? `an ${role}` : `a ${role}`;
}

/** Advice for a node that has a bare `relic` or `durability`, which may or may not have been meant as a tag. */
export function warnOfBareTags(node: string, extras: Record<string, unknown>): string[] {
  const properWays = new Map<string, string>(ROLES.map((role) => [role, `hotfoot = ${role}`]));
  properWays.set('durability', 'hotfoot_durability');
  return Object.keys(extras).flatMap((key) => {
    const properWay = properWays.get(key.toLowerCase());
    if (OTHERS_KEYS.includes(key.toLowerCase())) return [];
    return properWay ? `Node ${quote(node)}: the property ${quote(key)} is ignored. Did you mean ${properWay}?` : [];
  });
}

/** Checks what no single node can tell. `shaped` holds the tags that have triangles. */
export function checkTags(tags: readonly Tag[], shaped: ReadonlySet<Tag | undefined>): void {
  const gates = tags.filter(({ role }) => role === 'gate').map(({ node }) => node);
  for (const tag of tags) {
    const { node, role, gate } = tag;
    if (gate !== undefined && !gates.includes(gate)) {
      throw LevelError.atNode(node, `no gate is named ${quote(gate)}${hint(gate, gates)}`);
    }
    if ((isSolid(tag) || role === 'area') && !shaped.has(tag)) {
      throw LevelError.atNode(node, `${withArticle(role)} node needs a mesh to give it its shape`);
    }
  }
}

function readProperties(node: string, extras: Record<string, unknown>): Properties {
  for (const key of Object.keys(extras)) {
    if (KEYS.includes(key) || !isMeantForUs(key, extras[key])) continue;
    throw LevelError.atNode(
      node,
      `there is no property ${quote(key)}${hint(key, KEYS) || ` (there are ${KEYS.join(', ')})`}`,
    );
  }
  const result = v.safeParse(PROPERTIES, extras);
  if (result.success) return result.output;
  const [{ path, input, message }] = result.issues;
  const value = typeof input === 'string' ? `the text ${quote(input)}` : JSON.stringify(input).slice(0, 60);
  throw LevelError.atNode(node, `${path?.[0].key} is ${value}, but ${message}`);
}

/** "hotfot = relic" is a slip of the pen, but "hotfix = 3" belongs to another program. */
function isMeantForUs(key: string, value: unknown): boolean {
  if (OTHERS_KEYS.includes(key.toLowerCase())) return false;
  const meant = closestWord(key, KEYS);
  if (key.trim().toLowerCase().startsWith(PREFIX)) return true;
  return meant === PREFIX ? closestWord(String(value), ROLES) !== undefined : meant !== undefined;
}

function hint(written: unknown, words: readonly string[]): string {
  const meant = typeof written === 'string' ? closestWord(written, words) : undefined;
  return meant === undefined ? '' : ` (did you mean ${quote(meant)}?)`;
}
