import { type Vec3, vec3 } from 'hotfoot/math';
import * as v from 'valibot';
import { LAB_BOUNDS } from './course.ts';
import { type LabCase, METHODS, MOST_SEEKERS, type NumberSetting, RANGES } from './lab-case.ts';
import { TILE_COUNT } from './tiles.ts';

const VERSION = '1';
/** Between the coordinates of a point, and between points. Addresses leave both as they are. */
const AXIS_MARK = '_';
const POINT_MARK = '*';
/** A tile, and how many times it repeats if that is more than once: `p12w` is twelve paved tiles and a wall. */
const RUN_OF_TILES = /([prw])(\d{0,3})/g;
const LONGEST_MAP = 2 * TILE_COUNT;

export type LinkReading = { readonly labCase: LabCase } | { readonly problem: string };

type FromText<Value> = v.GenericSchema<string, Value>;

function numberWithin(min: number, max: number): FromText<number> {
  return v.pipe(v.string(), v.decimal(), v.transform(Number), v.minValue(min), v.maxValue(max));
}

function setting(name: NumberSetting): FromText<number> {
  const { min, max, step } = RANGES[name];
  return v.pipe(
    numberWithin(min, max),
    v.check((value) => !Number.isInteger(step) || Number.isInteger(value)),
  );
}

const coordinate = (axis: keyof Vec3): FromText<number> => numberWithin(LAB_BOUNDS.min[axis], LAB_BOUNDS.max[axis]);

const point = v.pipe(
  v.string(),
  v.transform((text) => text.split(AXIS_MARK)),
  v.strictTuple([coordinate('x'), coordinate('y'), coordinate('z')]),
  v.transform(([x, y, z]) => vec3(x, y, z)),
);

const flag = v.pipe(
  v.picklist(['true', 'false']),
  v.transform((text) => text === 'true'),
);

/**
 * Fields are required, so that a link means the same when defaults change, and one that is cut short is noticed.
 * Only `selected` is not: links that lack it mean the first seeker.
 */
const VERSION_1 = v.object({
  method: v.picklist(METHODS),
  earlyExit: flag,
  diagonals: flag,
  heuristicWeight: setting('heuristicWeight'),
  budget: setting('budget'),
  obstaclePenalty: setting('obstaclePenalty'),
  blurCells: setting('blurCells'),
  jumpHeight: setting('jumpHeight'),
  reach: setting('reach'),
  maxDrop: setting('maxDrop'),
  slideLength: setting('slideLength'),
  target: point,
  starts: v.pipe(
    v.string(),
    v.transform((text) => text.split(POINT_MARK)),
    v.array(point),
    v.maxLength(MOST_SEEKERS),
  ),
  selected: v.optional(v.pipe(numberWithin(0, MOST_SEEKERS - 1), v.integer()), '0'),
  map: v.pipe(
    v.string(),
    v.maxLength(LONGEST_MAP),
    v.regex(/^([prw]\d{0,3})+$/),
    v.transform((text) =>
      text.replace(RUN_OF_TILES, (_, tile: string, count: string) => tile.repeat(Number(count || 1))),
    ),
    v.length(TILE_COUNT),
  ),
});

function writePoint({ x, y, z }: Vec3): string {
  return [x, y, z].map((metres) => Number(metres.toFixed(2))).join(AXIS_MARK);
}

/** The part of an address that follows the `#`. */
export function writeCaseLink({ settings, target, starts, selected, map }: LabCase): string {
  return new URLSearchParams([
    ['v', VERSION],
    ...Object.entries(settings).map(([name, value]) => [name, String(value)]),
    ['target', writePoint(target)],
    ['starts', starts.map(writePoint).join(POINT_MARK)],
    ...(selected > 0 ? [['selected', String(selected)]] : []),
    ['map', map.replace(/(.)\1+/g, (run, tile: string) => `${tile}${run.length}`)],
  ]).toString();
}

/** Takes any text. A problem is a sentence that repeats nothing of that text. */
export function readCaseLink(text: string): LinkReading {
  const fields = Object.fromEntries(new URLSearchParams(text));
  if (Number(fields.v) > Number(VERSION)) return { problem: 'This link comes from a newer version of the lab.' };
  if (fields.v !== VERSION) return { problem: 'This link is damaged: it has no version.' };
  const parsed = v.safeParse(VERSION_1, fields, { abortEarly: true });
  if (!parsed.success) {
    return { problem: `This link is damaged: “${parsed.issues[0].path?.[0].key}” is missing or not valid.` };
  }
  const { map, starts, selected, target, ...settings } = parsed.output;
  // A link that has been edited by hand may have lost the seeker.
  return { labCase: { map, starts, selected: selected < starts.length ? selected : 0, target, settings } };
}
