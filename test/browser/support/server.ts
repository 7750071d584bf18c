import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** Not the root, so that any absolute address in the build fails. */
const SUB_PATH = '/games/hot foot/';

export const SITE_FOLDER = process.env.SITE_FOLDER ?? fileURLToPath(new URL('../../../dist/site', import.meta.url));

export interface Server {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a folder on localhost as a plain static host would, with no special headers. */
export async function serve(folder: string = SITE_FOLDER): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`There is no site in ${folder}. Run "npm run build".`);
  const prefix = encodeURI(SUB_PATH);
  const sendFile = sirv(folder, { etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(prefix)) return void response.writeHead(404).end();
    request.url = request.url.slice(prefix.length - 1);
    sendFile(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
