import { messageOf } from '../app/failure.ts';
import type { Drawing, Frame, Overlay, Stage } from '../levels/level-view.ts';
import { element } from '../ui/dom.ts';
import type { BuiltInOverlay, PanelDrawing } from './built-in.ts';
import type { Legend } from './colours.ts';
import { figuresOverlay } from './figures-overlay.ts';
import { gridOverlay } from './grid-overlay.ts';
import { createLegend } from './legend.ts';
import { linksOverlay } from './links-overlay.ts';
import { pathsOverlay } from './paths-overlay.ts';
import { reachOverlay } from './reach-overlay.ts';
import { searchOverlay } from './search-overlay.ts';
import { sensesOverlay } from './senses-overlay.ts';
import { whyNotOverlay } from './why-not-overlay.ts';
import './overlays.css';

const BUILT_IN: readonly BuiltInOverlay[] = [
  pathsOverlay,
  searchOverlay,
  gridOverlay,
  linksOverlay,
  reachOverlay,
  sensesOverlay,
  whyNotOverlay,
  figuresOverlay,
];

/** The names of the overlays that come on with the panel. They outlast it, and its level. */
const chosen = new Set([pathsOverlay.name]);

/** One overlay's button, and its section of the panel. */
class OverlaySection {
  readonly button: HTMLButtonElement;
  readonly root = element('section', { hidden: true });
  private drawing: PanelDrawing | undefined;
  /** Goes up at each switch, so that a drawing that arrives late can tell that it is not wanted. */
  private switches = 0;

  constructor(
    private readonly overlay: { name: string; legend: Legend; show(): PanelDrawing | Promise<PanelDrawing> },
    private readonly stage: Stage,
  ) {
    const { name } = overlay;
    this.root.ariaLabel = name;
    this.button = element('button', { type: 'button', onclick: () => this.setShown(!chosen.has(name)) }, name);
    this.setShown(chosen.has(name));
  }

  update(frame: Frame): void {
    this.drawing?.update?.(frame);
    const busy = String(this.drawing?.isBusy ?? false);
    if (this.drawing && this.root.ariaBusy !== busy) this.root.ariaBusy = busy;
  }

  dispose(): void {
    this.switches++;
    this.drawing?.dispose();
    this.drawing = undefined;
  }

  private setShown(isShown: boolean): void {
    const { name, legend } = this.overlay;
    this.dispose();
    if (isShown) chosen.add(name);
    else chosen.delete(name);
    this.button.ariaPressed = String(isShown);
    this.root.ariaBusy = String(isShown);
    this.root.hidden = !isShown;
    if (!isShown) return;
    this.root.replaceChildren(element('h4', {}, name), createLegend(legend));
    this.draw().catch((error) => {
      this.setShown(false);
      this.stage.announce(`The overlay “${name}” cannot be shown: ${messageOf(error)}`);
    });
  }

  private async draw(): Promise<void> {
    const { switches } = this;
    const drawing = await this.overlay.show();
    if (switches !== this.switches) return drawing.dispose();
    this.drawing = drawing;
    if (drawing.controls) this.root.append(drawing.controls);
  }
}

/**
 * The switches and legends of the overlays. It is downloaded and built when first asked for, and disposed of to hide
 * it.
 */
export function createOverlayPanel(stage: Stage, levelOverlays: readonly Overlay[]): Drawing {
  const builtIn = BUILT_IN.map((overlay) => ({ ...overlay, show: (): PanelDrawing => overlay.show(stage) }));
  const sections = [...builtIn, ...levelOverlays].map((overlay) => new OverlaySection(overlay, stage));
  // It folds away, because on a phone it covers much of what it explains.
  const fold = element(
    'details',
    { open: true },
    element('summary', {}, element('h3', {}, 'Overlays')),
    element('div', { className: 'row' }, ...sections.map(({ button }) => button)),
    ...sections.map(({ root }) => root),
  );
  const panel = element('section', { className: 'panel overlays', ariaLabel: 'Overlays' }, fold);
  stage.addPanel(panel, 'right');

  return {
    update(frame: Frame): void {
      for (const section of sections) section.update(frame);
    },
    dispose(): void {
      for (const section of sections) section.dispose();
      panel.remove();
    },
  };
}
