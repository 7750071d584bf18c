import { type Vec3, vec3 } from 'hotfoot/math';
import { sourceFromDisk } from 'hotfoot/node';
import { type Options, UsageError, type Values } from './command.ts';
import { messageOf } from './text.ts';

export interface Trip {
  from: Vec3;
  to: Vec3;
}

export const TRIP_OPTIONS = {
  from: { value: 'X,Y,Z', help: 'where one trip starts' },
  to: { value: 'X,Y,Z', help: 'where it ends' },
  trips: { value: 'FILE', help: 'many trips, as [{"from": [x, y, z], "to": [x, y, z]}, ...]' },
  json: { help: 'print one line of JSON for each trip' },
} as const satisfies Options;

/** The trips that `--trips`, or `--from` and `--to`, ask for. */
export async function readTrips({ from, to, trips }: Values<typeof TRIP_OPTIONS>): Promise<Trip[]> {
  if (trips !== undefined && (from ?? to) === undefined) return parseTrips(trips, await readText(trips));
  if (trips !== undefined || from === undefined || to === undefined) {
    throw new UsageError('Give either --from X,Y,Z and --to X,Y,Z, or --trips FILE.');
  }
  return [{ from: parsePoint('from', from), to: parsePoint('to', to) }];
}

/** Takes `1,2,3`, and also `[1, 2, 3]` or `1 2 3`, as they come when pasted. */
function parsePoint(option: string, text: string): Vec3 {
  const words = text
    .replace(/^\s*[[(]|[\])]\s*$/g, '')
    .trim()
    .split(/\s*,\s*|\s+/);
  const point = toPoint(words.map((word) => (word === '' ? Number.NaN : Number(word))));
  if (!point) throw new UsageError(`--${option} must be three numbers, such as -4,0,2.5, not "${text}".`);
  return point;
}

/** PowerShell writes UTF-16, with a byte-order mark. */
async function readText(path: string): Promise<string> {
  const { bytes } = await sourceFromDisk(path);
  const encodings: Record<number, string> = { 255: 'utf-16le', 254: 'utf-16be' };
  return new TextDecoder(encodings[bytes[0]] ?? 'utf-8').decode(bytes);
}

function parseTrips(path: string, text: string): Trip[] {
  let list: unknown;
  try {
    list = JSON.parse(text);
  } catch (error) {
    throw new Error(`${path}: not valid JSON (${messageOf(error)}).`);
  }
  if (!Array.isArray(list)) throw new Error(`${path}: expected a list, [{"from": [x, y, z], "to": [x, y, z]}, ...].`);
  return list.map((trip, index) => {
    const [from, to] = [toPoint(trip?.from), toPoint(trip?.to)];
    if (from && to) return { from, to };
    throw new Error(`${path}: in trip ${index + 1}, "${from ? 'to' : 'from'}" must be three numbers, [x, y, z].`);
  });
}

function toPoint(value: unknown): Vec3 | undefined {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite) ? vec3(...value) : undefined;
}
