import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { clamp } from '../../core/vec3.ts';

/** What a `NavigationView` draws in, for a legend. */
export const COLOURS = Object.freeze({
  obstacle: 0xe02424,
  air: 0x00e5ff,
  slideOnly: 0x9dff00,
  cramped: 0xd98a3d,
  path: 0x000000,
  turn: 0x1450ff,
  open: 0xffd500,
  closed: 0x62aef5,
  roundTrip: 0x27c46a,
  noWayBack: 0xff8a00,
  outOfReach: 0x7a3fd1,
  area: 0x3d8bff,
  harmfulArea: 0xff7a00,
  forbiddenArea: 0xb00020,
  openDoor: 0x27c46a,
  doorOnRequest: 0xffd500,
  shutDoor: 0xe02424,
  closedLink: 0x808080,
  sight: 0xffe14a,
  noise: 0x3df0ff,
  lastKnown: 0xff3d9a,
  barrier: 0xff1414,
  target: 0xffffff,
});

/** They stand out from sand, from black and from the turns' blue. */
const MOVE_COLOURS: ReadonlyMap<string, number> = new Map([
  ['run', COLOURS.path],
  ['jump', 0xff2bd6],
  ['climb', 0xff4a12],
  ['fall', 0x00f0ff],
  ['slide', COLOURS.slideOnly],
  ['ladder', 0xffe600],
  ['squeeze', 0xffffff],
  ['dig', 0x9a5cff],
  ['ride', 0x0a8a3a],
  ['vault', 0xffa8c8],
  ['wall-run', 0x8a4a1a],
]);
/** A prime, so that names which differ little get hues far apart. */
const HUE_STRIDE = 137;
const SATURATION = 0.7;
/** Ground that costs this many times as much as the best is black. */
const HARDEST_GROUND = 2;

/** The colour of a move's links. A move of your own gets one from its name, the same each time. */
export function colourOfMove(name: string): number {
  const known = MOVE_COLOURS.get(name);
  if (known !== undefined) return known;
  const hue = [...name].reduce((sum, letter) => ((sum + letter.charCodeAt(0)) * HUE_STRIDE) % 360, 0);
  return Number.parseInt(Color3.FromHSV(hue, SATURATION, 1).toHexString().slice(1), 16);
}

/** From white, for ground that costs as little as the best, to black. */
export function colourOfCost(timesDearer: number): number {
  const brightness = 1 - clamp((timesDearer - 1) / (HARDEST_GROUND - 1), 0, 1);
  return Math.round(brightness * 0xff) * 0x010101;
}

/** Of the layers `waypoints` and `pockets`. */
export const WAYPOINT_COLOURS = {
  waypoint: 0xff5fb0,
  plain: 0xffffff,
  closed: 0xe01010,
  /** A ride, or a link that was given. */
  given: 0x1450ff,
  damaging: 0xffd000,
  /** Over slow ground, or through an area that costs more. */
  dear: 0x18b85a,
  pockets: [0x1450ff, 0xe01010, 0x18b85a, 0xffd000, 0x9a5cff, 0x00d5ff, 0xff7a00, 0xffffff, 0xff2bd6],
  /** A waypoint that lies in more than one pocket. */
  border: 0x000000,
} as const;
