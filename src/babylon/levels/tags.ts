import * as v from 'valibot';
import type { Vec3 } from '../../core/vec3.ts';
import { LevelError } from './level-file.ts';
import { closestWord } from './spelling.ts';
import { AGENTS, isSolid, ROLES, type Tag } from './tag.ts';
import { quote } from './text.ts';

const PREFIX = 'hotfoot';
const TAG_VERSION = 1;

const oneOf = <Word extends string>(words: readonly Word[]): v.GenericSchema<unknown, Word> =>
  v.picklist(words, ({ input }) => `must be one of ${words.join(', ')}${hint(input, words)}`);

const PROPERTIES = v.partial(
  v.object({
    hotfoot: oneOf(ROLES),
    hotfoot_agent: oneOf(AGENTS),
    hotfoot_gate: v.string("must be a gate's name"),
    // Blender before 3.5 has no boolean properties.
    hotfoot_open: v.picklist([true, false, 1, 0] as never[], 'must be true or false'),
    hotfoot_durability: v.pipe(v.number('must be a number above 0'), v.gtValue(0, 'must be a number above 0')),
    hotfoot_version: v.literal(TAG_VERSION, `must be ${TAG_VERSION} for this version of Hotfoot`),
  }),
);
type Properties = v.InferOutput<typeof PROPERTIES>;

const KEYS = Object.keys(PROPERTIES.entries);
const ROLE_NEEDED = {
  hotfoot_agent: 'chaser',
  hotfoot_gate: 'lever',
  hotfoot_open: 'gate',
  hotfoot_durability: 'breakable',
};

/** The tag in a node's extras, if there is one. Other programs' properties are left alone. */
export function readTag(node: string, extras: Record<string, unknown>, position: Vec3): Tag | undefined {
  const properties = readProperties(node, extras);
  const { hotfoot_agent: agent, hotfoot_gate: gate, hotfoot_open: open, hotfoot_durability: durability } = properties;
  const role = properties.hotfoot ?? (durability === undefined ? undefined : 'breakable');
  for (const [key, needed] of Object.entries(ROLE_NEEDED)) {
    if (!(key in properties) || role === needed) continue;
    throw LevelError.atNode(
      node,
      needed === 'breakable' ? `a ${role} cannot have a ${key}` : `${key} needs hotfoot = ${needed}`,
    );
  }
  if (role === 'lever' && gate === undefined)
    throw LevelError.atNode(node, 'a lever needs hotfoot_gate, the name of its gate');
  return role && { node, role, position, agent, gate, isOpen: role === 'gate' ? Boolean(open) : undefined, durability };
}

/** Advice for a node that has a bare `relic` or `durability`, which may or may not have been meant as a tag. */
export function warnOfBareTags(node: string, extras: Record<string, unknown>): string[] {
  const properWays = new Map<string, string>(ROLES.map((role) => [role, `hotfoot = ${role}`]));
  properWays.set('durability', 'hotfoot_durability');
  return Object.keys(extras).flatMap((key) => {
    const properWay = properWays.get(key.toLowerCase());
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
    if (isSolid(tag) && !shaped.has(tag))
      throw LevelError.atNode(node, `a ${role} node needs a mesh to give it its shape`);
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

/** "hotfot = relic" is a slip of the pen, but "hotspot = 3" belongs to another program. */
function isMeantForUs(key: string, value: unknown): boolean {
  const meant = closestWord(key, KEYS);
  if (key.trim().toLowerCase().startsWith(PREFIX)) return true;
  return meant === PREFIX ? closestWord(String(value), ROLES) !== undefined : meant !== undefined;
}

function hint(written: unknown, words: readonly string[]): string {
  const meant = typeof written === 'string' ? closestWord(written, words) : undefined;
  return meant === undefined ? '' : ` (did you mean ${quote(meant)}?)`;
}
