import { addOpenLevel } from '../levels/file/open-level.ts';
import type { MenuHost } from './menu-host.ts';

/**
 * Each is called once, as the page opens and before it reads `?level=`. They are part of the first download, so they
 * import anything large only when it is needed.
 */
export const MENU_EXTENSIONS: ReadonlyArray<(host: MenuHost) => void> = [addOpenLevel];
