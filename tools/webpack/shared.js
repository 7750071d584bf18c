import { fileURLToPath } from 'node:url';

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const typescript = { test: /\.ts$/, loader: 'swc-loader', options: { jsc: { target: 'es2022' } } };

/** An entry only passes exports on, so a program that takes one of them need not load the others. */
export const entries = { test: /[\\/]src[\\/](babylon[\\/]\w+[\\/])?index\.ts$/, sideEffects: false };
