import { MOUSE_BUTTONS } from './bindings.ts';
import { Controller, type Listener } from './controller.ts';

const RADIANS_PER_PIXEL = 0.0028;
/** A trackpad sends a stream of small wheel events for one gesture. */
const WHEEL_PAUSE_MS = 140;
/** Some browsers free the pointer on Esc and deliver the key too, which would undo the pause. */
const ESCAPE_ECHO_MS = 120;

/** When the pointer is captured. */
export type Capture = 'now' | 'on-click' | 'never';

/** Looks around while the pointer is captured, and by dragging where it is not. */
export class Mouse extends Controller {
  /** Whether it has moved since it was captured. */
  private hasMoved = false;
  private wantsCapture = false;
  private isFreeing = false;
  private isDragging = false;
  private wheeledAt = -Infinity;
  private escapedAt = -Infinity;

  constructor(
    private readonly listener: Listener,
    private readonly surface: HTMLElement,
  ) {
    super();
    surface.addEventListener('mousedown', (event) => this.onDown(event));
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    surface.addEventListener('wheel', (event) => this.onWheel(event), { passive: true });
    addEventListener('mouseup', (event) => {
      this.isDragging = false;
      const button = MOUSE_BUTTONS[event.button];
      if (button) this.set(button, false);
    });
    addEventListener('mousemove', ({ movementX, movementY }) => {
      if (!this.isCaptured && !this.isDragging) return;
      if (movementX === 0 && movementY === 0) return;
      this.hasMoved = true;
      listener.look(movementX * RADIANS_PER_PIXEL, movementY * RADIANS_PER_PIXEL);
    });
    document.addEventListener('pointerlockchange', () => this.onCaptureChange());
  }

  get isCaptured(): boolean {
    return document.pointerLockElement === this.surface;
  }

  /** A round that is started by a key captures the pointer too, though no hand may be on the mouse. */
  get isLooking(): boolean {
    return this.isCaptured && this.hasMoved;
  }

  get hasJustEscaped(): boolean {
    return performance.now() - this.escapedAt < ESCAPE_ECHO_MS;
  }

  /** A browser may refuse, in which case the next click on the scene asks again. */
  setCapture(capture: Capture): void {
    this.wantsCapture = capture !== 'never';
    if (capture === 'now') this.capture();
    else this.free();
  }

  private free(): void {
    this.isFreeing = this.isCaptured;
    if (this.isCaptured) document.exitPointerLock();
  }

  private capture(): void {
    if (!this.isCaptured) this.surface.requestPointerLock?.()?.catch(() => {});
  }

  private onDown(event: MouseEvent): void {
    if (!this.listener.isPlaying) return;
    const button = MOUSE_BUTTONS[event.button];
    if (this.isCaptured && button) this.set(button, true);
    else if (this.wantsCapture) this.capture();
    this.isDragging = true;
  }

  private onWheel({ deltaY, timeStamp }: WheelEvent): void {
    if (!this.isCaptured || deltaY === 0 || timeStamp - this.wheeledAt < WHEEL_PAUSE_MS) return;
    this.wheeledAt = timeStamp;
    this.listener.command(deltaY > 0 ? 'next' : 'previous');
  }

  private onCaptureChange(): void {
    const isPlayersDoing = !this.isFreeing;
    this.isFreeing = false;
    this.hasMoved = false;
    if (this.isCaptured && !this.wantsCapture) this.free();
    if (this.isCaptured || !isPlayersDoing || !this.listener.isPlaying) return;
    this.listener.command('pause');
    this.escapedAt = performance.now();
  }
}
