import { type Child, element } from '../ui/dom.ts';
import './screens.css';

/** What covers the game: the menu, the pause menu, a result. One shows at a time. */
export interface Screen {
  /** Its `[autofocus]` control gets the focus. */
  readonly root: HTMLElement;
  /** Whether the level behind it goes on. */
  readonly isLive?: boolean;
  /** What Esc and a gamepad's B do. */
  readonly onBack?: () => void;
  /** Catches up with the settings. Called as the screen opens, and whenever they change. */
  refresh?(): void;
}

/** A card in the middle of the screen. */
export function dialog(title: string, ...children: Child[]): HTMLElement {
  const card = element('section', { className: 'panel card', role: 'dialog', ariaLabel: title });
  card.append(element('h2', {}, title), element('div', { className: 'stack' }, ...children));
  return element('div', { className: 'screen centred' }, card);
}

export function mainButton(label: string, onClick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', className: 'primary', autofocus: true, onclick: onClick }, label);
}

export function problemNote(message: string): HTMLElement {
  return element('p', { className: 'problem', role: 'alert' }, message);
}
