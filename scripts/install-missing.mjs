// Lets `npm start` and `npm test` work in a fresh clone. It is JavaScript because nothing is installed yet.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {Record<string, Record<string, string>>} */
const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (!names.every((name) => existsSync(`node_modules/${name}/package.json`))) {
  console.error('Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts --loglevel=error', { stdio: ['ignore', process.stderr, 'inherit'] });
}
