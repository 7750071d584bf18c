import { clone, type Vec3 } from '../../core/vec3.ts';
import { checkPoint } from '../navigation/arguments.ts';
import type { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';
import { Navigation } from '../navigation/navigation.ts';
import type { Path } from '../navigation/path.ts';
import { pathsLayer, searchesLayer } from './layers/agents.ts';
import { areasLayer, doorsLayer } from './layers/features.ts';
import { cellsLayer, groundLayer } from './layers/ground.ts';
import { islandsLayer } from './layers/islands.ts';
import type { Layer, LayerContext } from './layers/layer.ts';
import { linksLayer } from './layers/links.ts';
import { refusalLayer } from './layers/refusal.ts';
import { sensesLayer } from './layers/senses.ts';
import { pocketsLayer, waypointsLayer } from './layers/waypoints.ts';
import { Marks } from './marks/marks.ts';
import {
  checkSetting,
  DEFAULT_SETTINGS,
  type ViewFindings,
  type ViewLayers,
  type ViewSettings,
} from './view-settings.ts';
import { type Refusal, refusalOf, type WhyNotOptions } from './why-not.ts';

type LayerFactory = (context: LayerContext) => Layer;

/** A new layer is a function in `layers`, a line here, and a name in `ViewLayers`. */
const LAYERS: Readonly<Record<keyof ViewLayers, LayerFactory>> = {
  ground: groundLayer,
  links: linksLayer,
  paths: pathsLayer,
  areas: areasLayer,
  doors: doorsLayer,
  islands: islandsLayer,
  cells: cellsLayer,
  searches: searchesLayer,
  senses: sensesLayer,
  waypoints: waypointsLayer,
  pockets: pocketsLayer,
};
const LAYER_NAMES = Object.keys(LAYERS) as Array<keyof ViewLayers>;
const USUAL_LAYERS = { ground: true, links: true, paths: true, areas: true, doors: true };
/** A scene that is not rendered, as on a server, is redrawn after this many ticks: more than any frame spans. */
const MOST_TICKS_UNDRAWN = 20;

/** Every option is also a property of the view. */
export type NavigationViewOptions = Partial<ViewSettings>;

/** Draws what a navigation knows, as meshes in its scene, and follows edits and agents by itself. */
export class NavigationView implements ViewSettings {
  declare ground: boolean;
  declare links: boolean;
  declare paths: boolean;
  declare areas: boolean;
  declare doors: boolean;
  declare islands: boolean;
  declare cells: boolean;
  declare searches: boolean;
  declare senses: boolean;
  declare waypoints: boolean;
  declare pockets: boolean;
  declare type: string | undefined;
  declare agents: readonly NavigationAgent[] | null;
  declare extraPaths: readonly Path[];
  declare hiddenMoves: readonly string[];
  declare reachFrom: Vec3 | null;
  declare slice: ViewSettings['slice'];
  declare groundOpacity: number;
  readonly navigation: Navigation;
  private readonly settings = { ...DEFAULT_SETTINGS };
  private readonly findings: ViewFindings = { linkCounts: {}, searched: { cells: 0, crowds: 0 } };
  private readonly shown = new Map<string, { layer: Layer; marks: Marks[] }>();
  private readonly observers: Array<{ remove(defer: boolean): void }>;
  /** Counts the calls of `whyNot`, so that an answer that has been overtaken is not drawn. */
  private questions = 0;
  private ticksUndrawn = 0;
  private hasBeenDisposed = false;

  /** Draws the layers that are set to true. If none is, it draws the first five of `ViewLayers`, less any set to false. */
  constructor(navigation: Navigation, options: NavigationViewOptions = {}) {
    if (!(navigation instanceof Navigation)) throw new TypeError('navigation must be a Navigation. Await its bake.');
    this.navigation = navigation;
    if (!LAYER_NAMES.some((name) => options[name])) Object.assign(this.settings, USUAL_LAYERS);
    for (const [name, value] of Object.entries(options)) {
      if (value !== undefined) this.store(name as keyof ViewSettings, value);
    }
    for (const name of Object.keys(DEFAULT_SETTINGS) as Array<keyof ViewSettings>) {
      Object.defineProperty(this, name, {
        enumerable: true,
        get: () => this.settings[name],
        set: (value) => this.change(name, value),
      });
    }
    this.update();
    this.observers = [
      navigation.scene.onBeforeRenderObservable.add(() => this.update()),
      navigation.onTickObservable.add(() => ++this.ticksUndrawn >= MOST_TICKS_UNDRAWN && this.update()),
      navigation.onDisposeObservable.add(() => this.dispose()),
    ];
  }

  /** A large level is drawn over several frames. This is true until it is all there. */
  get isBusy(): boolean {
    return [...this.shown.values()].some(({ layer }) => layer.isBusy);
  }

  get isDisposed(): boolean {
    return this.hasBeenDisposed;
  }

  /** How many links each move had when `links` was last drawn, hidden moves included. */
  get linkCounts(): Readonly<Record<string, number>> {
    return this.findings.linkCounts;
  }

  /** What `searches` shows: the cells that agents' own searches expanded, and how many crowds' shared ones. */
  get searched(): { readonly cells: number; readonly crowds: number } {
    return this.findings.searched;
  }

  /** Answers as the function `whyNot` does, and draws the route and the barrier until the next call. */
  async whyNot(from: Vec3, to: Vec3, options: WhyNotOptions = {}): Promise<Refusal | null> {
    this.checkAlive();
    const ends = [clone(checkPoint('from', from)), clone(checkPoint('to', to))] as const;
    const query = { type: this.type, ...options };
    const question = ++this.questions;
    const path = await this.navigation.findPath(...ends, query);
    const refusal = refusalOf(this.navigation, path, ...ends, query);
    if (question === this.questions && !this.isDisposed) {
      this.hide('whyNot');
      this.show('whyNot', (context) => refusalLayer(context, path, ends[1], refusal));
    }
    return refusal;
  }

  clearWhyNot(): void {
    this.questions++;
    this.hide('whyNot');
  }

  /** Brings the drawing up to date. Each `scene.render()` does this. */
  update(): void {
    if (this.isDisposed) return;
    this.ticksUndrawn = 0;
    this.navigation.catchUp();
    for (const name of LAYER_NAMES) {
      if (!this.settings[name]) this.hide(name);
      else (this.shown.get(name)?.layer ?? this.show(name, LAYERS[name])).update();
    }
  }

  /** Removes all that it added to the scene. Disposing of the navigation does this too. */
  dispose(): void {
    if (this.isDisposed) return;
    this.hasBeenDisposed = true;
    for (const observer of this.observers) observer.remove(true);
    for (const name of this.shown.keys()) this.hide(name);
  }

  private change<Name extends keyof ViewSettings>(name: Name, value: ViewSettings[Name]): void {
    this.checkAlive();
    if (value === this.settings[name]) return;
    this.store(name, value);
    if (name === 'type') for (const shown of this.shown.keys()) this.hide(shown);
    if (name === 'groundOpacity') this.hide('ground');
    this.update();
  }

  private store<Name extends keyof ViewSettings>(name: Name, value: ViewSettings[Name]): void {
    // Throws for a type that the navigation lacks.
    if (name === 'type') this.navigation.navigatorAsItIs(value as ViewSettings['type']);
    this.settings[name] = checkSetting(name, value);
  }

  private show(name: string, create: LayerFactory): Layer {
    const { navigation, settings, findings } = this;
    const marks: Marks[] = [];
    const layer = create({
      navigation,
      navigator: navigation.navigatorAsItIs(settings.type),
      settings,
      findings,
      marks(style): Marks {
        const made = new Marks(navigation.scene, { name: `hotfoot ${name} ${style.shape}s`, ...style });
        marks.push(made);
        return made;
      },
    });
    this.shown.set(name, { layer, marks });
    return layer;
  }

  private hide(name: string): void {
    const shown = this.shown.get(name);
    this.shown.delete(name);
    shown?.layer.dispose?.();
    for (const marks of shown?.marks ?? []) marks.dispose();
  }

  private checkAlive(): void {
    if (this.isDisposed) throw new Error('This NavigationView has been disposed.');
  }
}
