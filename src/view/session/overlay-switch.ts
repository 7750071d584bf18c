import { downloaded, messageOf } from '../app/failure.ts';
import type { Drawing, Frame, LevelView, Stage } from '../levels/level-view.ts';

/** Opens and shuts the panel of overlays, whose code is not downloaded until then. */
export class OverlaySwitch {
  isOn = false;
  private panel: Drawing | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly view: LevelView,
  ) {}

  async toggle(): Promise<void> {
    if (this.isOn) {
      this.dispose();
      return;
    }
    this.isOn = true;
    try {
      const { createOverlayPanel } = await downloaded(import('../overlays/overlay-panel.ts'));
      if (this.isOn) this.panel ??= createOverlayPanel(this.stage, this.view.overlays ?? []);
    } catch (error) {
      this.isOn = false;
      this.stage.announce(messageOf(error));
    }
  }

  update(frame: Frame): void {
    this.panel?.update?.(frame);
  }

  dispose(): void {
    this.isOn = false;
    this.panel?.dispose();
    this.panel = undefined;
  }
}
