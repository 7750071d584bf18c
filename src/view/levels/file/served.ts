import type { ImportOptions } from 'hotfoot/levels';
import type { Bundle } from './bundle.ts';

/** The level that `hotfoot LEVEL` serves beside the site, and the options that it was given. */
export async function fetchServedLevel(): Promise<{ bundle: Bundle; options: ImportOptions }> {
  const listing = await fetchOpened('level.json');
  const { paths, options }: { paths: string[]; options: ImportOptions } = await listing.json();
  const files = await Promise.all(paths.map(async (_, index) => (await fetchOpened(`${index}`)).blob()));
  return { bundle: new Map(paths.map((path, index) => [path, files[index]])), options };
}

async function fetchOpened(name: string): Promise<Response> {
  const response = await fetch(`opened/${name}`);
  if (response.ok) return response;
  throw new Error(response.status === 404 ? 'No level is being served. Run "hotfoot LEVEL".' : await response.text());
}
