// Bundles the page into dist/, with the licences of the libraries that it then contains.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = join(root, 'dist/web/page');
const page = (/** @type {string} */ name) => `src/web/page/${name}`;

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['index.html', 'icon.svg', 'main.tsx', 'style.css'].map(page),
  loader: { '.html': 'copy', '.svg': 'copy' },
  outdir,
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  legalComments: 'eof',
  banner: { js: '/* The licences of the libraries in this file are in licences.txt. */' },
  metafile: true,
});

const libraries = new Set(Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/[^/]+/.exec(path) ?? []));
const notices = [...libraries].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  return `${name} ${version}\n\n${readFileSync(join(root, folder, 'LICENSE'), 'utf8').trim()}\n`;
});
writeFileSync(join(outdir, 'licences.txt'), notices.join('\n\n'));
