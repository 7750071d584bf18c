import { COLOURS } from 'hotfoot/debug';
import { DEFAULT_CASE } from '../../../game/levels/lab/lab-case.ts';
import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import { entry, type Legend, legendOfMoves } from '../../overlays/colours.ts';
import { createLegend } from '../../overlays/legend.ts';
import { button, element, setText } from '../../ui/dom.ts';
import type { Stage } from '../level-view.ts';
import type { CaseAddress } from './case-address.ts';
import { ComparisonTable } from './comparison-table.ts';
import type { PointerTools, Tool } from './pointer-tools.ts';
import { WAYPOINT_COLOUR } from './search-view.ts';
import { createSettingsFields } from './settings-fields.ts';
import { Transport } from './transport.ts';
import { TRIP_COLOURS } from './trip-markers.ts';
import './lab.css';

const TOOLS: ReadonlyArray<{ tool: Tool; name: string; help: string }> = [
  { tool: 'target', name: 'Target', help: 'Click to move the target. Drag to look around.' },
  { tool: 'seeker', name: 'Seeker', help: 'Click to add a seeker. Drag one to move its start.' },
  { tool: 'wall', name: 'Wall', help: 'Drag over the ground to raise walls.' },
  { tool: 'rough', name: 'Rough', help: 'Drag over the ground to make it slow.' },
  { tool: 'erase', name: 'Erase', help: 'Drag over walls and rough ground, or click a seeker.' },
];

const LEGEND: Legend = [
  entry(TRIP_COLOURS.cube, 'Target'),
  entry(TRIP_COLOURS.selectedStart, 'Start'),
  entry(COLOURS.open, 'Open'),
  entry(COLOURS.closed, 'Closed'),
  entry(COLOURS.path, 'Current cell, then the route'),
  entry(COLOURS.turn, 'Turn'),
  entry(WAYPOINT_COLOUR, 'Waypoint'),
  ...legendOfMoves(['jump', 'climb', 'fall', 'slide']),
];

/** The lab's controls: the searches, the tools, the settings and the link. */
export class LabPanel {
  readonly root = element('section', { className: 'panel lab', ariaLabel: 'Search Lab' });
  readonly transport: Transport;
  private readonly table: ComparisonTable;
  private readonly notice = element('p', { className: 'notice', role: 'alert', hidden: true });
  private readonly fields = element('div');

  constructor(
    private readonly stage: Stage<LabGame>,
    tools: PointerTools,
    private readonly address: CaseAddress,
  ) {
    this.table = new ComparisonTable(stage.game);
    this.transport = new Transport(stage.game);
    const share = element(
      'div',
      { className: 'buttons' },
      button('Copy link', () => void this.copyLink()),
      button('Reset', () => address.open(DEFAULT_CASE)),
    );
    this.root.append(
      this.notice,
      ...createToolbar(tools),
      this.table.root,
      this.transport.root,
      createLegend(LEGEND),
      element('details', {}, element('summary', {}, 'Settings'), this.fields),
      share,
    );
    address.onOpen = (): void => this.fields.replaceChildren(...createSettingsFields(stage.game));
  }

  update(): void {
    const { problem } = this.address;
    this.notice.hidden = !problem;
    setText(this.notice, problem ? `${problem} This is the default layout.` : '');
    this.table.update();
    this.transport.update();
  }

  private async copyLink(): Promise<void> {
    this.address.write();
    try {
      await navigator.clipboard.writeText(location.href);
      this.stage.announce('Link copied');
    } catch {
      this.stage.announce('Copy the link from the address bar');
    }
  }
}

function createToolbar(tools: PointerTools): HTMLElement[] {
  const help = element('p', { className: 'note' });
  const buttons = TOOLS.map(({ name }, index) => button(name, () => choose(index)));
  function choose(chosen: number): void {
    tools.tool = TOOLS[chosen].tool;
    setText(help, TOOLS[chosen].help);
    for (const [index, control] of buttons.entries()) control.ariaPressed = String(index === chosen);
  }
  choose(0);
  return [element('div', { className: 'buttons', role: 'group', ariaLabel: 'Tools' }, ...buttons), help];
}
