import { along, type Vec3 } from '../../../core/vec3.ts';
import { type Area, type Box, boxOf } from '../../../core/world/area.ts';
import { COLOURS } from '../colours.ts';
import type { Marks } from '../marks/marks.ts';
import type { Layer, LayerContext } from './layer.ts';

const LINE_PIXELS = 3;
/** Bit 0 of a corner is the box's first axis, bit 1 its second, and bit 2 its third. */
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];
const AXIS_BITS = [1, 2, 4];

export function areasLayer({ navigator, marks }: LayerContext): Layer {
  const lines = marks({ shape: 'stroke', size: LINE_PIXELS });
  return {
    update(): void {
      for (const area of navigator.features.areas) for (const box of area.boxes) addBox(lines, box, colourOf(area));
      lines.show();
    },
  };
}

export function doorsLayer({ navigator, marks }: LayerContext): Layer {
  const lines = marks({ shape: 'stroke', size: LINE_PIXELS });
  return {
    update(): void {
      for (const { mover, isOpen, opensOnRequest } of navigator.features.doors) {
        const shut = opensOnRequest ? COLOURS.doorOnRequest : COLOURS.shutDoor;
        addBox(lines, boxOf(mover.bounds), isOpen ? COLOURS.openDoor : shut);
      }
      lines.show();
    },
  };
}

function colourOf({ cost, damagePerSecond }: Area): number {
  if (cost === Number.POSITIVE_INFINITY) return COLOURS.forbiddenArea;
  return damagePerSecond > 0 ? COLOURS.harmfulArea : COLOURS.area;
}

function addBox(lines: Marks, { centre, axes, halves }: Box, colour: number): void {
  const pointOf = (corner: number): Vec3 =>
    axes.reduce(
      (point, axis, index) => along(point, axis, (corner & AXIS_BITS[index] ? 1 : -1) * halves[index]),
      centre,
    );
  for (const corner of CORNERS) {
    for (const bit of AXIS_BITS) if (!(corner & bit)) lines.addLine([pointOf(corner), pointOf(corner | bit)], colour);
  }
}
