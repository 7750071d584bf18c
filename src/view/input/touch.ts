import { length2d } from 'hotfoot/math';
import type { Button } from '../../game/input.ts';
import { element } from '../ui/dom.ts';
import { Controller, type Listener } from './controller.ts';
import './touch.css';

const RADIANS_PER_PIXEL = 0.007;
/** How far the thumb moves for a full run. */
const STICK_PIXELS = 44;

/** A stick wherever a thumb lands on the left half, looking by a drag on the right half, and buttons. */
export class Touch extends Controller {
  private readonly knob = element('div', { className: 'knob' });
  private readonly stick = element('div', { className: 'stick' }, this.knob);
  private readonly buttons = element('div', { className: 'touch-buttons' });
  readonly root = element('div', { className: 'touch' });

  constructor(listener: Listener) {
    super();
    const stickZone = element('div', { className: 'zone stick-zone' }, this.stick);
    const lookZone = element('div', { className: 'zone' });
    this.root.append(stickZone, lookZone, this.buttons);

    onDrag(stickZone, (start) => {
      Object.assign(this.stick.style, { left: `${start.clientX}px`, top: `${start.clientY}px` });
      return {
        move: (event) => this.tilt(event.clientX - start.clientX, event.clientY - start.clientY),
        end: () => {
          this.tilt(0, 0);
          this.stick.removeAttribute('style');
        },
      };
    });
    onDrag(lookZone, (start) => {
      let last = start;
      return {
        move: (event) => {
          const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
          listener.look(right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
          last = event;
        },
      };
    });
  }

  /** `look` leaves out the stick and the buttons. */
  setLayout(layout: 'full' | 'look' | 'none'): void {
    if (this.root.dataset.layout !== layout) this.root.dataset.layout = layout;
  }

  /** Shows a button for each label. */
  offer(labels: Partial<Record<Button, string>>): void {
    const entries = Object.entries(labels) as Array<[Button, string]>;
    this.buttons.replaceChildren(...entries.map(([button, label]) => this.createButton(button, label)));
  }

  private createButton(button: Button, label: string): HTMLElement {
    const node = element('button', { type: 'button', className: button, tabIndex: -1 }, label);
    onDrag(node, () => {
      this.set(button, true);
      return { end: () => this.set(button, false) };
    });
    return node;
  }

  private tilt(x: number, y: number): void {
    const reach = Math.max(STICK_PIXELS, length2d(x, y));
    this.right = x / reach;
    this.forward = -y / reach;
    this.knob.style.translate = `${this.right * STICK_PIXELS}px ${-this.forward * STICK_PIXELS}px`;
  }
}

interface Drag {
  move?(event: PointerEvent): void;
  end?(): void;
}

/** Follows one finger at a time, from where it lands on the node to wherever it lifts. */
function onDrag(node: HTMLElement, begin: (start: PointerEvent) => Drag): void {
  let current: { pointerId: number; drag: Drag } | undefined;
  node.onpointerdown = (event: PointerEvent): void => {
    event.preventDefault();
    node.setPointerCapture(event.pointerId);
    current = { pointerId: event.pointerId, drag: begin(event) };
  };
  node.onpointermove = (event: PointerEvent): void => {
    if (event.pointerId === current?.pointerId) current.drag.move?.(event);
  };
  const end = (event: PointerEvent): void => {
    if (event.pointerId !== current?.pointerId) return;
    current.drag.end?.();
    current = undefined;
  };
  node.onpointerup = end;
  node.onpointercancel = end;
}
