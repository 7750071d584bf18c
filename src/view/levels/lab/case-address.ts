import { readCaseLink, writeCaseLink } from '../../../game/levels/lab/case-link.ts';
import { DEFAULT_CASE, type LabCase } from '../../../game/levels/lab/lab-case.ts';
import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import type { Stage } from '../level-view.ts';

/** Browsers refuse to rewrite the address more than a few times a second. */
const WRITE_DELAY_MS = 400;

/** Keeps the lab's case in the address, after the `#`. */
export class CaseAddress {
  /** Why the link could not be read. The link stays in the address, to be mended, until the next edit. */
  problem: string | undefined;
  /** Told when the case is replaced whole. */
  onOpen: () => void = () => {};
  private noticed: LabCase | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly stage: Stage<LabGame>) {
    addEventListener('hashchange', () => this.read(), { signal: stage.signal });
    stage.signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  read(): void {
    const text = location.hash.slice(1);
    const reading = text ? readCaseLink(text) : { labCase: DEFAULT_CASE };
    clearTimeout(this.timer);
    this.timer = undefined;
    this.open('labCase' in reading ? reading.labCase : DEFAULT_CASE);
    this.noticed = this.stage.game.labCase;
    this.problem = 'problem' in reading ? reading.problem : undefined;
  }

  open(labCase: LabCase): void {
    this.stage.game.load(labCase);
    this.noticed = undefined;
    this.onOpen();
  }

  /** Call once a frame. In watch mode the game moves the target itself, so the link is written only on request. */
  update(): void {
    const { game, mode } = this.stage;
    if (game.labCase === this.noticed) return;
    this.noticed = game.labCase;
    this.problem = undefined;
    if (mode === 'play') this.timer ??= setTimeout(() => this.write(), WRITE_DELAY_MS);
  }

  write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    history.replaceState(null, '', `#${writeCaseLink(this.stage.game.labCase)}`);
  }
}
