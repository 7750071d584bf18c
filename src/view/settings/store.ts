import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../../game/difficulty.ts';

const KEY = 'hotfoot';
const VERSION = 1;

export const SENSITIVITY = { min: 0.25, max: 3 };

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const DialValuesSchema = v.record(v.string(), v.pipe(v.number(), v.integer()));

/** Each value falls back alone, so one damaged value does not cost the others. */
const SettingsSchema = v.object({
  difficulty: v.fallback(v.picklist(DIFFICULTIES), 'normal'),
  quality: v.fallback(v.picklist(['auto', 'low', 'medium', 'high']), 'auto'),
  sensitivity: v.fallback(between(SENSITIVITY.min, SENSITIVITY.max), 1),
  invertLook: v.fallback(v.boolean(), false),
  reducedMotion: v.fallback(
    v.boolean(),
    () => globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false,
  ),
  volume: v.fallback(between(0, 1), 0.7),
  muted: v.fallback(v.boolean(), false),
  /** By level. */
  dials: v.fallback(
    v.record(
      v.string(),
      v.fallback(DialValuesSchema, () => ({})),
    ),
    () => ({}),
  ),
});

const SavedSchema = v.object({
  version: v.fallback(v.number(), VERSION),
  /** Only those that the player has changed. */
  settings: v.fallback(v.record(v.string(), v.unknown()), () => ({})),
  /** Seconds, by `level/difficulty`, or as `horde/easy/200 chasers` where a dial was turned. */
  bestTimes: v.fallback(v.record(v.string(), v.unknown()), () => ({})),
  /** Metres, by the same keys, for levels that have no end. */
  bestDistances: v.fallback(v.optional(v.record(v.string(), v.unknown())), undefined),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;
/** The dials that the player has turned from a level's own values, by label. */
export type DialValues = Readonly<v.InferOutput<typeof DialValuesSchema>>;
type Saved = v.InferOutput<typeof SavedSchema>;
type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

/** What a best time or distance is kept for. */
export interface Contest {
  readonly level: string;
  readonly difficulty: Difficulty;
  readonly dials?: DialValues;
}

/** Such as `200 chasers`, and empty if no dial was turned. */
export function describeDials(dials: DialValues = {}): string {
  return Object.entries(dials)
    .map(([label, value]) => `${value} ${label.toLowerCase()}`)
    .join(', ');
}

/** Settings, best times and best distances. If storage is blocked, full or damaged, they last until the page closes. */
export class Store {
  settings: Settings;
  onChange: () => void = () => {};
  private saved: Saved;

  /** Takes a function, because merely naming `localStorage` throws where it is blocked. */
  constructor(private readonly shelf: () => Shelf = () => localStorage) {
    const saved = this.read();
    this.saved = saved?.version === VERSION ? saved : emptySave();
    this.settings = v.parse(SettingsSchema, this.saved.settings);
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.update((saved) => Object.assign(saved.settings, changes));
    this.onChange();
  }

  bestTime(contest: Contest): number | undefined {
    return scoreIn(this.saved.bestTimes, keyOf(contest));
  }

  /** Returns whether it is the best time yet. */
  recordTime(contest: Contest, seconds: number): boolean {
    const key = keyOf(contest);
    const isBest = seconds < (scoreIn(this.saved.bestTimes, key) ?? Infinity);
    this.update((saved) => {
      saved.bestTimes[key] = Math.min(seconds, scoreIn(saved.bestTimes, key) ?? Infinity);
    });
    return isBest;
  }

  bestDistance(contest: Contest): number | undefined {
    return scoreIn(this.saved.bestDistances, keyOf(contest));
  }

  /** Returns whether it is the best distance yet. */
  recordDistance(contest: Contest, metres: number): boolean {
    const key = keyOf(contest);
    const isBest = metres > (this.bestDistance(contest) ?? 0);
    this.update((saved) => {
      const best = Math.max(metres, scoreIn(saved.bestDistances, key) ?? 0);
      saved.bestDistances = { ...saved.bestDistances, [key]: best };
    });
    return isBest;
  }

  /** Edits the stored copy apart from this page's, since another tab may have saved in the meantime. */
  private update(edit: (saved: Saved) => void): void {
    edit(this.saved);
    const stored = this.read() ?? structuredClone(this.saved);
    // What a later release saved is left for that release.
    if (stored.version > VERSION) return;
    edit(stored);
    try {
      this.shelf().setItem(KEY, JSON.stringify({ ...stored, version: VERSION }));
    } catch {
      // Blocked or full.
    }
  }

  private read(): Saved | undefined {
    try {
      return v.parse(SavedSchema, JSON.parse(this.shelf().getItem(KEY) ?? ''));
    } catch {
      return undefined;
    }
  }
}

function emptySave(): Saved {
  return { version: VERSION, settings: {}, bestTimes: {} };
}

function keyOf({ level, difficulty, dials }: Contest): string {
  return [level, difficulty, describeDials(dials)].filter(Boolean).join('/');
}

function scoreIn(scores: Record<string, unknown> | undefined, key: string): number | undefined {
  const score = scores?.[key];
  return typeof score === 'number' && score > 0 && Number.isFinite(score) ? score : undefined;
}
