import { clamp } from 'hotfoot/math';

export type Direction = 'up' | 'down' | 'left' | 'right';

const STEPS: Record<Direction, [x: number, y: number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
/** How much farther a control seems for each pixel that it lies out of line. */
const SIDEWAYS_PENALTY = 3;
/** A slider crosses its range in at most this many presses. */
const SLIDER_PRESSES = 40;

function visibleControls(): HTMLElement[] {
  const controls = document.querySelectorAll<HTMLElement>('button, input, select, summary, a[href]');
  return [...controls].filter((node) => node.tabIndex >= 0 && !node.matches(':disabled') && node.offsetWidth > 0);
}

/** A labelled control takes up its whole row, so that a column of them is walked in order. */
function boxOf(control: Element): DOMRect {
  return (control.closest('label') ?? control).getBoundingClientRect();
}

/** Works menus by arrow keys or a gamepad: left and right change a slider or a list, and otherwise the focus moves. */
export function moveFocus(direction: Direction): void {
  const [stepX, stepY] = STEPS[direction];
  const controls = visibleControls();
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) {
    controls[0]?.focus();
    return;
  }
  if (stepX !== 0 && adjust(focused, stepX)) return;

  const from = boxOf(focused);
  let best: { control: HTMLElement; cost: number } | undefined;
  for (const control of controls) {
    const to = boxOf(control);
    const gapX = Math.max(to.left - from.right, from.left - to.right);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
    const [ahead, aside] = stepX ? [gapX, gapY] : [gapY, gapX];
    const isThatWay = ahead > -1 && (to.left - from.left) * stepX + (to.top - from.top) * stepY > 0;
    const cost = ahead + Math.max(0, aside) * SIDEWAYS_PENALTY;
    if (isThatWay && cost < (best?.cost ?? Infinity)) best = { control, cost };
  }
  best?.control.focus();
}

/** What a gamepad's A does. It cannot open a list, so it steps through one. */
export function activateFocused(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLSelectElement) select(focused, (focused.selectedIndex + 1) % focused.length);
  else if (focused instanceof HTMLElement) focused.click();
}

function adjust(control: HTMLElement, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    select(control, clamp(control.selectedIndex + step, 0, control.length - 1));
    return true;
  }
  if (!(control instanceof HTMLInputElement) || control.type !== 'range') return false;
  const stride = Math.max(Number(control.step) || 0, (Number(control.max) - Number(control.min)) / SLIDER_PRESSES);
  control.valueAsNumber += step * stride;
  report(control);
  return true;
}

function select(list: HTMLSelectElement, index: number): void {
  list.selectedIndex = index;
  report(list);
}

function report(control: HTMLElement): void {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}
