import type { Graphics } from '../session/graphics.ts';
import type { SessionRequest } from '../session/request.ts';
import type { Session } from '../session/session.ts';
import { element } from '../ui/dom.ts';
import { downloaded } from './failure.ts';

/** A level from the start of its loading until it is closed. */
interface Opened {
  readonly controller: AbortController;
  readonly onFailure: (error: unknown) => void;
}

/** Holds the level that is running, the one that is loading, and the canvas that they are drawn on. */
export class LevelHost {
  readonly surface = element('div', { className: 'surface' });
  session: Session | undefined;
  graphics: Graphics | undefined;
  private running: Opened | undefined;
  private loading: Opened | undefined;

  /** `onContextChange` is told when the WebGL context is lost, and when it is back. */
  constructor(private readonly onContextChange: () => void) {}

  /**
   * Gives nothing if the level fails, or if another takes its place while it loads. The running level is closed only
   * once this one is ready; call `close` first if there is no going back to it.
   */
  async open(request: Omit<SessionRequest, 'signal'>): Promise<Session | undefined> {
    this.cancelLoading();
    if (this.graphics?.isLost) this.close();
    const opened = { controller: new AbortController(), onFailure: request.onFailure };
    this.loading = opened;
    const { signal } = opened.controller;
    const onFailure = (error: unknown): void => {
      // Not at once: a worker's failure may be reported from within a tick of the level that it closes.
      queueMicrotask(() => signal.aborted || this.end(opened, error));
    };
    try {
      const { Graphics, openSession } = await downloaded(
        import(/* webpackChunkName: 'session' */ '../session/open-session.ts'),
      );
      signal.throwIfAborted();
      if (this.graphics?.isLost) this.dropGraphics();
      this.graphics ??= new Graphics(this.surface, request.store, this.onContextChange);
      const session = await openSession(this.graphics, { ...request, signal, onFailure });
      signal.throwIfAborted();
      this.close();
      this.loading = undefined;
      this.running = opened;
      this.session = session;
      this.surface.classList.add('live');
      return session;
    } catch (error) {
      onFailure(error);
      return undefined;
    }
  }

  /** Closes the running level, and tells whoever opened it why. */
  fail(error: unknown): void {
    if (this.running) this.end(this.running, error);
  }

  /** Closes the running level. */
  close(): void {
    this.session = undefined;
    this.surface.classList.remove('live');
    this.running?.controller.abort();
    this.running = undefined;
  }

  cancelLoading(): void {
    this.loading?.controller.abort();
    this.loading = undefined;
  }

  private end(opened: Opened, error: unknown): void {
    if (opened === this.running) this.close();
    this.cancelLoading();
    opened.onFailure(error);
  }

  private dropGraphics(): void {
    this.close();
    this.graphics?.dispose();
    this.graphics = undefined;
  }
}
