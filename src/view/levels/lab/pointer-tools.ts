import '@babylonjs/core/Culling/ray.js';
import { PointerEventTypes, type PointerInfoPre } from '@babylonjs/core/Events/pointerEvents.js';
import { along, length2d, type Vec3, vec3 } from 'hotfoot/math';
import { MOST_SEEKERS } from '../../../game/levels/lab/lab-case.ts';
import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import { Tile, tileAt, tilesAlong } from '../../../game/levels/lab/tiles.ts';
import { type ScreenPoint, toScreen } from '../../overlays/to-screen.ts';
import type { Stage } from '../level-view.ts';

export type Tool = 'target' | 'seeker' | 'wall' | 'rough' | 'erase';

/** What a press has begun. One without `drag` leaves the camera to orbit. */
interface Gesture {
  readonly pointerId: number;
  readonly from: ScreenPoint;
  readonly drag?: (at: ScreenPoint) => void;
  readonly click?: () => void;
  hasMoved: boolean;
}

const PAINTS: Partial<Record<Tool, Tile>> = { wall: Tile.Wall, rough: Tile.Rough, erase: Tile.Paving };
/** In CSS pixels: how far a click may slip, and how near a seeker a press takes hold of it. */
const CLICK_SLIP = 6;
const GRAB_RADIUS = 18;
const RAY_LENGTH = 400;
/** A hit is taken this far into a wall's side, so that the tile is the wall's own. */
const INTO_SURFACE = 0.01;
const CHEST_HEIGHT = 1;

const pixelsBetween = (a: ScreenPoint, b: ScreenPoint): number => length2d(a.x - b.x, a.y - b.y);

/** Turns clicks, taps and drags on the scene into edits, by the chosen tool. */
export class PointerTools {
  tool: Tool = 'target';
  private gesture: Gesture | undefined;

  constructor(private readonly stage: Stage<LabGame>) {
    stage.scene.onPrePointerObservable.add((info) => this.onPointer(info));
  }

  private onPointer(info: PointerInfoPre): void {
    const { clientX, clientY, pointerId, button } = info.event as PointerEvent;
    const at = { x: clientX, y: clientY };
    if (info.type === PointerEventTypes.POINTERDOWN) {
      // A second finger makes a pinch, which is no click.
      if (this.gesture && this.gesture.pointerId !== pointerId) this.gesture.hasMoved = true;
      else this.gesture = button === 0 ? { pointerId, from: at, hasMoved: false, ...this.press(at) } : undefined;
    }
    const { gesture } = this;
    if (!gesture || gesture.pointerId !== pointerId || info.type === PointerEventTypes.POINTERWHEEL) return;
    info.skipOnPointerObservable = gesture.drag !== undefined;
    gesture.hasMoved ||= pixelsBetween(at, gesture.from) > CLICK_SLIP;
    if (info.type === PointerEventTypes.POINTERMOVE && gesture.hasMoved) gesture.drag?.(at);
    if (info.type !== PointerEventTypes.POINTERUP) return;
    this.gesture = undefined;
    if (!gesture.hasMoved) gesture.click?.();
  }

  private press(at: ScreenPoint): Pick<Gesture, 'drag' | 'click'> {
    const { game } = this.stage;
    const seeker = this.seekerAt(at);
    const paint = PAINTS[this.tool];
    const point = this.pick(at);
    if (seeker !== undefined && this.tool === 'erase') return { click: () => this.removeSeeker(seeker) };
    if (seeker !== undefined && !paint) {
      game.selected = seeker;
      return { drag: (to) => this.dragSeeker(seeker, to) };
    }
    if (!point) return {};
    if (paint) return { drag: this.beginStroke(point, paint) };
    return { click: () => (this.tool === 'target' ? game.moveTarget(point) : this.addSeeker(point)) };
  }

  /** The stroke stays at the height where it began, or it would climb on to the wall that it has just raised. */
  private beginStroke(first: Vec3, paint: Tile): (at: ScreenPoint) => void {
    const { game } = this.stage;
    let last = first;
    game.paint(tilesAlong(first, first), paint);
    return (at) => {
      const { origin, direction } = this.rayThrough(at);
      const metres = (first.y - origin.y) / direction.y;
      if (!(metres > 0 && metres < RAY_LENGTH)) return;
      const point = along(origin, direction, metres);
      game.paint(tilesAlong(last, point), paint);
      last = point;
    };
  }

  private dragSeeker(index: number, at: ScreenPoint): void {
    const point = this.pick(at);
    if (point) this.stage.game.moveSeeker(index, point);
  }

  private addSeeker(point: Vec3): void {
    const { game } = this.stage;
    if (game.seekers.length < MOST_SEEKERS) game.addSeeker(point);
    else this.stage.announce(`The lab holds ${MOST_SEEKERS} seekers at most`);
  }

  private removeSeeker(index: number): void {
    if (!this.stage.game.removeSeeker(index)) this.stage.announce('The last seeker stays');
  }

  /** The nearest seeker to the pointer, by its body or by the ring at its start. */
  private seekerAt(at: ScreenPoint): number | undefined {
    const project = toScreen(this.stage);
    const pixels = this.stage.game.seekers.map(({ start, body: { position } }) => {
      const handles = [start, vec3(position.x, position.y + CHEST_HEIGHT, position.z)].map(project);
      return Math.min(...handles.map((handle) => (handle ? pixelsBetween(handle, at) : Infinity)));
    });
    const least = Math.min(...pixels);
    return least <= GRAB_RADIUS ? pixels.indexOf(least) : undefined;
  }

  private rayThrough({ x, y }: ScreenPoint): { origin: Vec3; direction: Vec3 } {
    const { scene } = this.stage;
    return scene.createPickingRay(x, y, null, scene.activeCamera);
  }

  /** The point of the yard under the pointer. */
  private pick(at: ScreenPoint): Vec3 | undefined {
    const { origin, direction } = this.rayThrough(at);
    const hit = this.stage.game.navigation.probe.ray(origin, along(origin, direction, RAY_LENGTH));
    const point = hit && along(hit.point, hit.normal, PAINTS[this.tool] ? -INTO_SURFACE : INTO_SURFACE);
    return point && tileAt(point) !== undefined ? point : undefined;
  }
}
