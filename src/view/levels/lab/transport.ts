import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import { button, element, setText } from '../../ui/dom.ts';
import { slider } from '../../ui/fields.ts';
import type { Shortcut } from '../level-view.ts';

/** Cells a second. */
const SPEEDS = [2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000];

function progressOf({ player: { trial, hasStopped }, labCase, isWaitingForTable, yard }: LabGame): string {
  const { result, stepsTaken } = trial;
  const isTable = labCase.settings.method === 'waypoints';
  const work = `${stepsTaken} ${isTable ? 'hop' : 'cell'}${stepsTaken === 1 ? '' : 's'}`;
  if (yard.isBaking) return 'Baking…';
  if (isWaitingForTable) return 'Building the waypoint table…';
  if (!result) return `${work} ${isTable ? 'read from the table' : 'expanded'}`;
  if (result.path.status === 'out-of-budget') return `Out of budget after ${work}`;
  if (result.path.status === 'unreachable')
    return isTable ? 'No way on foot. Waypoints know no moves.' : `No way, after ${work}`;
  return `Found after ${work}. ${hasStopped ? 'Arrived.' : 'Running…'}`;
}

/** Play, pause, single steps and speed. Playing or stepping a search that has ended starts it again. */
export class Transport {
  readonly root: HTMLElement;
  readonly shortcuts: readonly Shortcut[] = [
    { code: 'KeyJ', label: 'Rewind the search', onPress: () => this.game.restart() },
    { code: 'KeyK', label: 'Play or pause it', onPress: () => this.toggle() },
    { code: 'KeyL', label: 'One step', onPress: () => this.step() },
  ];
  private readonly play = button('', () => this.toggle(), 'primary');
  private readonly progress = element('p', { className: 'progress' });

  constructor(private readonly game: LabGame) {
    const speed = slider({
      label: 'Speed',
      value: SPEEDS.indexOf(game.speed),
      min: 0,
      max: SPEEDS.length - 1,
      step: 1,
      format: (index) => `${SPEEDS[index]}/s`,
      onChange: (index) => {
        game.speed = SPEEDS[index];
      },
    });
    const buttons = element(
      'div',
      { className: 'buttons' },
      button('Rewind', () => game.restart()),
      this.play,
      button('Step', () => this.step()),
      button('Finish', () => game.step(Infinity)),
    );
    this.root = element('div', { className: 'transport' }, buttons, this.progress, speed);
  }

  update(): void {
    const action = this.isSearching ? 'Pause' : 'Play';
    setText(this.play, action);
    // The page has a pause button of its own.
    this.play.ariaLabel = `${action} the search`;
    setText(this.progress, progressOf(this.game));
  }

  private get hasEnded(): boolean {
    return this.game.player.trial.result !== undefined;
  }

  private get isSearching(): boolean {
    return this.game.isPlaying && !this.hasEnded;
  }

  private toggle(): void {
    this.game.isPlaying = !this.isSearching;
    if (this.hasEnded) this.game.restart();
  }

  private step(): void {
    this.game.isPlaying = false;
    if (this.hasEnded) this.game.restart();
    this.game.step(1);
  }
}
