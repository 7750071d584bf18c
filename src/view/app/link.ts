import type { Mode } from '../../game/level.ts';

export interface Link {
  readonly id: string;
  readonly mode: Mode;
}

/** The level that an address asks for, by `?level=ID` and `&watch`. */
export function readLink(address: string): Link | undefined {
  const parameters = new URL(address).searchParams;
  const id = parameters.get('level');
  return id ? { id, mode: parameters.has('watch') ? 'watch' : 'play' } : undefined;
}

/** The address of a level, or of the menu. One that already names the level keeps whatever else the level put in it. */
export function writeLink(address: string, link: Link | undefined): string {
  const current = readLink(address);
  if (current?.id === link?.id && current?.mode === link?.mode) return address;
  const url = new URL(address);
  url.search = link ? `level=${encodeURIComponent(link.id)}${link.mode === 'watch' ? '&watch' : ''}` : '';
  url.hash = '';
  return url.href;
}
