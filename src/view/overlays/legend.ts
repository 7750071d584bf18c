import { element } from '../ui/dom.ts';
import type { Legend } from './colours.ts';
import './legend.css';

/** `colour` is any CSS background. */
export function swatch(colour: string): HTMLElement {
  const sample = element('i', { className: 'swatch' });
  sample.style.background = colour;
  return sample;
}

export function createLegend(legend: Legend): HTMLElement {
  const items = legend.map(({ colour, meaning }) => element('li', {}, swatch(colour), meaning));
  return element('ul', { className: 'legend', hidden: items.length === 0 }, ...items);
}
