// Writes the public types of every entry to docs/api/hotfoot.api.md. With --check, it fails if they differ instead.
import { execSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { findEntries, fromRoot } from './entries.ts';

const TYPES = fromRoot('.cache/api');
const isCheck = process.argv.includes('--check');

rmSync(TYPES, { recursive: true, force: true });
execSync('npx tsc -p tools/package/types.tsconfig.json --outDir .cache/api', { cwd: fromRoot(''), stdio: 'inherit' });

// API Extractor takes one file, so each entry becomes a namespace of it.
const entries = Object.entries(findEntries());
const lines = entries.map(([name, file]) => `export * as ${name === 'index' ? 'hotfoot' : name} from './${file}';`);
writeFileSync(`${TYPES}/entries.d.ts`, lines.join('\n'));
const paths = { hotfoot: [`${TYPES}/index.d.ts`], 'hotfoot/*': [`${TYPES}/babylon/*/index.d.ts`] };
const compilerOptions = {
  target: 'ES2022',
  module: 'ESNext',
  moduleResolution: 'Bundler',
  strict: true,
  types: [],
  paths,
};

const config = ExtractorConfig.prepare({
  configObjectFullPath: undefined,
  packageJsonFullPath: fromRoot('package.json'),
  configObject: {
    projectFolder: fromRoot(''),
    mainEntryPointFilePath: `${TYPES}/entries.d.ts`,
    newlineKind: 'lf',
    compiler: { overrideTsconfig: { compilerOptions, files: [`${TYPES}/entries.d.ts`] }, skipLibCheck: true },
    apiReport: {
      enabled: true,
      reportFileName: 'hotfoot',
      reportFolder: fromRoot('docs/api'),
      reportTempFolder: TYPES,
      // A type that an export mentions is public too, whether or not it has a name there.
      includeForgottenExports: true,
    },
    messages: {
      compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
      extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } },
      tsdocMessageReporting: { default: { logLevel: ExtractorLogLevel.None } },
    },
  },
});

if (!Extractor.invoke(config, { localBuild: !isCheck, printApiReportDiff: isCheck }).succeeded) {
  console.error('The public types have changed. If that is meant, run "npm run api" and commit docs/api.');
  process.exitCode = 1;
}
