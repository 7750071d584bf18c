/** One part of a sound: a pitch, or a band of noise, that glides from one frequency to another as it dies away. */
export interface Layer {
  readonly wave: 'sine' | 'triangle' | 'sawtooth' | 'square' | 'noise';
  readonly hertz: readonly [from: number, to: number];
  readonly seconds: number;
  readonly gain: number;
  readonly delay?: number;
  /** Seconds to swell to full loudness. */
  readonly attack?: number;
  /** Flutters the loudness this many times a second, which makes a tone growl or rattle. */
  readonly flutter?: number;
}

const thud = (hertz: number, seconds: number, gain: number, delay = 0): Layer => ({
  wave: 'sine',
  hertz: [hertz, hertz / 2.5],
  seconds,
  gain,
  delay,
});

const hiss = (from: number, to: number, seconds: number, gain: number, more: Partial<Layer> = {}): Layer => ({
  wave: 'noise',
  hertz: [from, to],
  seconds,
  gain,
  ...more,
});

const growl = (from: number, to: number, seconds: number, gain: number): Layer => ({
  wave: 'sawtooth',
  hertz: [from, to],
  seconds,
  gain,
  attack: seconds / 5,
  flutter: 27,
});

const D_ABOVE_MIDDLE_C = 293.66;

/** Plucked notes, one after another, in semitones above D. The tunes keep to the Hijaz scale: 0 1 4 5 7 8 10. */
function tune(semitones: number[], gap: number, seconds: number, gain: number): Layer[] {
  return semitones.flatMap((semitone, index): Layer[] => {
    const hertz = D_ABOVE_MIDDLE_C * 2 ** (semitone / 12);
    const delay = index * gap;
    return [
      { wave: 'triangle', hertz: [hertz, hertz], seconds, gain, delay },
      { wave: 'sine', hertz: [hertz * 3, hertz * 3], seconds: seconds / 3, gain: gain / 4, delay },
    ];
  });
}

/** Every sound in the game. Those named after a kind of `GameEvent` play for it. */
export const RECIPES = {
  step: [thud(150, 0.06, 0.12), hiss(1900, 900, 0.05, 0.14)],
  'step-sand': [hiss(900, 450, 0.12, 0.2, { attack: 0.02 })],
  'step-rubble': [hiss(2600, 1200, 0.11, 0.2, { flutter: 45 }), thud(130, 0.06, 0.1)],
  'step-giant': [thud(75, 0.35, 0.6), hiss(500, 200, 0.3, 0.25)],
  jump: [hiss(500, 1500, 0.2, 0.22, { attack: 0.05 }), thud(170, 0.07, 0.14)],
  land: [thud(125, 0.17, 0.4), hiss(1100, 350, 0.17, 0.28)],
  slide: [hiss(2100, 500, 0.65, 0.36, { attack: 0.06 })],
  climb: [thud(230, 0.06, 0.2), hiss(1400, 2300, 0.3, 0.17, { delay: 0.08, attack: 0.08, flutter: 11 })],
  vault: [thud(260, 0.05, 0.24), hiss(700, 2200, 0.28, 0.22, { attack: 0.08 })],
  'wall-run': [hiss(1500, 2400, 1.1, 0.24, { attack: 0.1, flutter: 7 }), thud(190, 0.06, 0.2)],
  drum: [thud(135, 0.28, 0.3)],
  'drum-rim': [hiss(3600, 2400, 0.05, 0.14), thud(520, 0.05, 0.06)],

  relic: tune([12, 16, 19, 24], 0.07, 0.55, 0.16),
  'exit-open': tune([0, 7, 12, 19], 0.16, 1.6, 0.13),
  'wind-up': [growl(150, 330, 0.4, 0.12), hiss(700, 2600, 0.4, 0.16, { attack: 0.3 })],
  strike: [hiss(2400, 400, 0.18, 0.35, { attack: 0.03 })],
  caught: [thud(160, 0.4, 0.6), hiss(1500, 200, 0.3, 0.4), ...tune([1, 0], 0.09, 0.4, 0.12)],
  won: tune([0, 4, 7, 12, 13, 16, 19, 24], 0.1, 1, 0.15),
  lost: [...tune([7, 5, 4, 1, 0, -12], 0.22, 0.9, 0.15), thud(90, 1, 0.4, 1.1)],
  roar: [growl(105, 48, 1.4, 0.3), growl(158, 66, 1.2, 0.16), hiss(750, 240, 1.4, 0.45, { attack: 0.2, flutter: 19 })],
  lever: [hiss(1700, 1100, 0.2, 0.3, { flutter: 30 }), thud(260, 0.1, 0.35, 0.2)],
  gate: [hiss(260, 150, 0.9, 0.7, { attack: 0.1, flutter: 16 }), thud(80, 0.4, 0.45, 0.75)],
  'door-slam': [hiss(500, 1400, 0.14, 0.2, { attack: 0.1 }), thud(110, 0.45, 0.7, 0.14), thud(320, 0.08, 0.35, 0.32)],
  'door-open': [thud(280, 0.08, 0.3), growl(190, 260, 0.7, 0.06)],
  launch: [
    thud(95, 0.35, 0.6),
    { wave: 'triangle', hertz: [147, 587], seconds: 0.35, gain: 0.16 },
    hiss(500, 2600, 0.7, 0.22, { attack: 0.15 }),
  ],
  stone: [growl(140, 50, 0.18, 0.3), hiss(1400, 300, 0.2, 0.2)],
  lift: [
    hiss(900, 1300, 1.7, 0.14, { attack: 0.5, flutter: 13 }),
    growl(70, 95, 1.6, 0.04),
    thud(150, 0.15, 0.25, 1.75),
  ],
  throw: [hiss(600, 2200, 0.25, 0.25, { attack: 0.08 })],
  rattle: [hiss(3200, 2200, 0.45, 0.3, { flutter: 21 }), thud(420, 0.06, 0.2)],
  hide: [hiss(900, 1800, 0.35, 0.22, { attack: 0.12, flutter: 9 })],
  sneeze: [
    { wave: 'triangle', hertz: [260, 430], seconds: 0.3, gain: 0.14, attack: 0.22 },
    hiss(4200, 1100, 0.3, 0.6, { delay: 0.32 }),
    thud(340, 0.18, 0.3, 0.34),
  ],
  suspicion: tune([7, 13], 0.13, 0.4, 0.26),
  alarm: [growl(240, 170, 0.4, 0.25), ...tune([24, 25, 24, 25], 0.07, 0.35, 0.26)],
  search: tune([13, 10, 13], 0.16, 0.45, 0.22),
  'all-clear': tune([7, 0], 0.2, 0.7, 0.16),
  burn: [hiss(3800, 1300, 0.5, 0.25, { flutter: 23 })],
  wave: [
    { wave: 'sawtooth', hertz: [104, 110], seconds: 0.7, gain: 0.14, attack: 0.15 },
    { wave: 'sawtooth', hertz: [140, 147], seconds: 1.5, gain: 0.14, attack: 0.15, delay: 0.5 },
  ],
  'block-placed': [thud(210, 0.1, 0.35), hiss(900, 500, 0.06, 0.2)],
  'block-hit': [thud(290, 0.07, 0.25), hiss(2200, 900, 0.08, 0.28)],
  'out-of-blocks': [thud(110, 0.08, 0.25)],
  unbreakable: [thud(880, 0.05, 0.2), hiss(5200, 3800, 0.05, 0.15)],
  'block-broken': [thud(130, 0.25, 0.45), hiss(1900, 300, 0.45, 0.5, { flutter: 32 })],
} satisfies Record<string, readonly Layer[]>;

export type SoundName = keyof typeof RECIPES;
