import type { Drawing, Frame, Overlay, Stage } from '../levels/level-view.ts';
import { element } from '../ui/dom.ts';
import { checkbox } from '../ui/fields.ts';

/** The switches and legends of the overlays. It is downloaded and built when first asked for, and disposed of to hide it. */
export function createOverlayPanel(stage: Stage, levelOverlays: readonly Overlay[]): Drawing {
  const shown = new Map<Overlay, Drawing>();

  async function setShown(overlay: Overlay, isShown: boolean): Promise<void> {
    shown.get(overlay)?.dispose();
    shown.delete(overlay);
    if (isShown) shown.set(overlay, await overlay.show());
  }

  const switches = levelOverlays.map((overlay) =>
    checkbox({ label: overlay.name, value: false, onChange: (isShown) => void setShown(overlay, isShown) }),
  );
  const panel = element('section', { className: 'panel' }, element('h3', {}, 'Overlays'), ...switches);
  stage.addPanel(panel, 'right');

  return {
    update(frame: Frame): void {
      for (const drawing of shown.values()) drawing.update?.(frame);
    },
    dispose(): void {
      for (const drawing of shown.values()) drawing.dispose();
      panel.remove();
    },
  };
}
