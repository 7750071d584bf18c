import type { Navigator } from '../../../core/agents/navigator/navigator.ts';
import type { Task } from '../../../core/task.ts';
import type { Navigation } from '../../navigation/navigation.ts';
import type { MarkStyle, Marks } from '../marks/marks.ts';
import type { ViewFindings, ViewSettings } from '../view-settings.ts';

export interface LayerContext {
  readonly navigation: Navigation;
  /** That of the view's agent type. A change of type makes the layers anew. */
  readonly navigator: Navigator;
  /** Live: they change under the layer. */
  readonly settings: Readonly<ViewSettings>;
  readonly findings: ViewFindings;
  /** Makes marks that are disposed of with the layer. */
  marks(style: MarkStyle): Marks;
}

/** One part of a view's drawing. It exists only while it is switched on. */
export interface Layer {
  /** Called before each frame, and when a setting changes. */
  update(): void;
  /** It has more to build in the frames to come. */
  readonly isBusy?: boolean;
  /** For what it holds besides its marks. */
  dispose?(): void;
}

/** The share of a cell that its square or its cube fills. The rest shows as the lines of the grid. */
export const CELL_FILL = 0.86;

/** A build pauses after about half a millisecond of work. This many pauses take a small level in one frame. */
const PAUSES_A_FRAME = 40;
/** After a build of several frames it rests this many times as long, so that steady editing leaves time to play. */
const REST = 2;

/** A layer that is drawn from the bake, a part in each frame, and again after each edit. */
export class BakedLayer implements Layer {
  private building: Task<void> | undefined;
  private built: { version: number; choices: readonly unknown[] } | undefined;
  private framesToRest = 0;

  /** `choices` gives whatever else the drawing depends on. It starts again when one of them is replaced. */
  constructor(
    private readonly navigator: Pick<Navigator, 'version'>,
    private readonly marks: ReadonlyArray<Pick<Marks, 'show' | 'discard'>>,
    private readonly build: () => Task<void>,
    private readonly choices: () => readonly unknown[] = () => [],
  ) {}

  get isBusy(): boolean {
    return this.building !== undefined || this.built?.version !== this.navigator.version;
  }

  update(): void {
    const { built } = this;
    const choices = this.choices();
    const isChosenAnew = !built || choices.some((choice, index) => choice !== built.choices[index]);
    // An edit lets the build that is under way finish, or steady editing would show nothing.
    const mayCatchUp = !this.building && this.framesToRest-- <= 0;
    if (isChosenAnew || (mayCatchUp && this.isBusy)) this.restart(choices);
    if (this.building) this.advance(this.building);
  }

  private restart(choices: readonly unknown[]): void {
    for (const marks of this.marks) marks.discard();
    this.built = { version: this.navigator.version, choices };
    this.building = this.build();
    this.framesToRest = 0;
  }

  private advance(building: Task<void>): void {
    for (let pause = 0; pause < PAUSES_A_FRAME; pause++) {
      if (!building.next().done) continue;
      for (const marks of this.marks) marks.show();
      this.building = undefined;
      return;
    }
    this.framesToRest += REST;
  }
}
