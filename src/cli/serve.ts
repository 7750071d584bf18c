import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ImportOptions } from 'hotfoot/levels';
import { readLevel } from 'hotfoot/levels';
import { sourceFromDisk } from 'hotfoot/node';
import { defineCommand, numberOption } from './command.ts';
import { importOptionsOf, LEVEL_OPTIONS } from './level.ts';
import { complain, print } from './output.ts';
import { type ServedLevel, startServer } from './server.ts';

const HIGHEST_PORT = 65535;

export const command = defineCommand({
  options: {
    port: { value: 'N', help: 'the port to listen on (default: 8080, or any free one if that is taken)' },
    ...LEVEL_OPTIONS,
  },
  async run(file, values): Promise<void> {
    const isPort = (port: number): boolean => Number.isInteger(port) && port >= 0 && port <= HIGHEST_PORT;
    const port = numberOption('port', values.port, `a whole number up to ${HIGHEST_PORT}`, isPort);
    const options = importOptionsOf(values);
    const readServed = file === undefined ? undefined : (): Promise<ServedLevel> => gatherLevel(file, options);
    for (const warning of (await readServed?.())?.warnings ?? []) complain(`warning: ${warning}`);

    const site = join(fileURLToPath(import.meta.url), '../../site');
    if (!existsSync(join(site, 'index.html'))) throw new Error('The game is not built. Run "npm run build" first.');
    const server = await startServer({ site, port, readLevel: readServed });
    const address = `http://localhost:${(server.address() as AddressInfo).port}/${readServed ? '?open' : ''}`;
    print(`Hotfoot is at ${address}\nPress Ctrl+C to stop.`);
    await once(server, 'close');
  },
});

/** Reads the level as the game will, to report its faults and to learn which files belong to it. */
async function gatherLevel(path: string, options: ImportOptions): Promise<ServedLevel> {
  const source = await sourceFromDisk(path);
  const files = new Map([[source.name, source.bytes]]);
  async function readSideFile(side: string): Promise<Uint8Array | undefined> {
    const bytes = await source.readSideFile(side);
    if (bytes) files.set(side, bytes);
    return bytes;
  }
  const { warnings } = await readLevel({ ...source, readSideFile }, options);
  return { files, options, warnings };
}
