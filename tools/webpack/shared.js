import { fileURLToPath } from 'node:url';

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const typescript = { test: /\.ts$/, loader: 'swc-loader', options: { jsc: { target: 'es2022' } } };
