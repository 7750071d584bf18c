import type { Graphics } from '../session/graphics.ts';
import type { SessionRequest } from '../session/open-session.ts';
import type { Session } from '../session/session.ts';
import { element } from '../ui/dom.ts';
import { downloaded } from './failure.ts';

/** Holds the one level that is loading or running, and the canvas that it is drawn on. */
export class LevelHost {
  readonly surface = element('div', { className: 'surface' });
  session: Session | undefined;
  graphics: Graphics | undefined;
  private current = new AbortController();
  private onFailure: (error: unknown) => void = () => {};

  /** `onContextChange` is told when the WebGL context is lost, and when it is back. */
  constructor(private readonly onContextChange: () => void) {}

  /** Closes whatever is open first. Gives nothing if the level fails, or if another takes its place while it loads. */
  async open(request: Omit<SessionRequest, 'signal'>): Promise<Session | undefined> {
    this.close();
    const { signal } = this.current;
    const onFailure = (error: unknown): void => {
      // Not at once: a worker's failure may be reported from within a tick of the level that it closes.
      queueMicrotask(() => signal.aborted || this.fail(error));
    };
    this.onFailure = request.onFailure;
    try {
      const { Graphics, openSession } = await downloaded(
        import(/* webpackChunkName: 'session' */ '../session/open-session.ts'),
      );
      signal.throwIfAborted();
      if (this.graphics?.isLost) this.dropGraphics();
      this.graphics ??= new Graphics(this.surface, request.store, this.onContextChange);
      const session = await openSession(this.graphics, { ...request, signal, onFailure });
      signal.throwIfAborted();
      this.session = session;
      this.surface.classList.add('live');
      return session;
    } catch (error) {
      onFailure(error);
      return undefined;
    }
  }

  /** Closes the level, and tells whoever opened it why. */
  fail(error: unknown): void {
    this.close();
    this.onFailure(error);
  }

  close(): void {
    this.session = undefined;
    this.surface.classList.remove('live');
    this.current.abort();
    this.current = new AbortController();
  }

  private dropGraphics(): void {
    this.graphics?.dispose();
    this.graphics = undefined;
  }
}
