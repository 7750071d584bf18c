import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { extname, join, sep } from 'node:path';
import type { ImportOptions } from 'hotfoot/levels';
import { messageOf } from './text.ts';

export interface ServedLevel {
  /** The level file first, then the files that it names, by the paths it gives them. */
  files: Map<string, Uint8Array>;
  options: ImportOptions;
  warnings: string[];
}

export interface ServerOptions {
  /** The folder of the built game. */
  site: string;
  port?: number;
  /** Called each time the page loads, so that a reload shows the latest export. */
  readLevel?: () => Promise<ServedLevel>;
}

interface Answer {
  status: number;
  type: string;
  body: string | Uint8Array;
}

const USUAL_PORT = 8080;
const LOCAL_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;
const BINARY = 'application/octet-stream';
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
};

/**
 * Serves the site on the loopback address. `/opened/level.json` lists the opened level's files and `/opened/N` is
 * the Nth of them, so no request can name another file.
 */
export async function startServer({ site, port, readLevel }: ServerOptions): Promise<Server> {
  let levelFiles: Uint8Array[] = [];

  async function answer({ method, url = '/', headers }: IncomingMessage): Promise<Answer> {
    // A web page can point its own name at this address, and would then be allowed to read the level.
    if (!LOCAL_HOST.test(headers.host ?? '')) return text(403, 'Only localhost is served.');
    if (method !== 'GET' && method !== 'HEAD') return text(405, 'Only GET is served.');
    const path = url.split('?')[0];
    if (readLevel && path === '/opened/level.json') {
      const { files, options } = await readLevel();
      levelFiles = [...files.values()];
      return { status: 200, type: TYPES['.json'], body: JSON.stringify({ paths: [...files.keys()], options }) };
    }
    const levelFile = levelFiles[Number(/^\/opened\/(\d+)$/.exec(path)?.[1])];
    if (levelFile) return { status: 200, type: BINARY, body: levelFile };
    return siteFile(site, path).catch(() => text(404, 'Not found.'));
  }

  const server = createServer(async (request, response) => {
    const { status, type, body } = await answer(request).catch((error) => text(422, messageOf(error)));
    response.writeHead(status, {
      'Content-Type': type,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(body);
  });
  try {
    await listen(server, port ?? USUAL_PORT);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    await listen(server, 0);
  }
  return server;
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
}

async function siteFile(site: string, path: string): Promise<Answer> {
  const file = join(site, path === '/' ? 'index.html' : decodeURIComponent(path));
  if (!file.startsWith(join(site, sep))) throw new Error('The path leaves the site.');
  return { status: 200, type: TYPES[extname(file)] ?? BINARY, body: await readFile(file) };
}

function text(status: number, body: string): Answer {
  return { status, type: 'text/plain; charset=utf-8', body };
}
