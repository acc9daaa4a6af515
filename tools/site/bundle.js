// One classic script from one entry file.
import { build, transformSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { pack } from '../packed.js';
import { ROOT } from '../root.js';

const TERSER = /** @type {const} */ ({
  ecma: 2020,
  compress: { passes: 3, hoist_funs: true, unsafe_arrows: true, unsafe_methods: true },
  // Lit's private fields, which no other script reads.
  mangle: { properties: { regex: /^_\$[AC].$/ } },
});

const BANNER = '/*! Jump Arc: MIT. Holds Lit (c) Google LLC: BSD-3-Clause. */';

/**
 * Takes the indentation out of a file's templates. No markup here relies on a line break.
 * @param {string} source
 */
function shrinkTemplates(source) {
  const styled = source.replace(/css`([^`]*)`/g, (_, css) =>
    JSON.stringify(transformSync(css, { loader: 'css', minify: true }).code.trim()),
  );
  return source.includes("from 'lit/html.js'")
    ? styled.replace(/>\n *(?=<|\$\{)/g, '>').replace(/\n +/g, '\n')
    : styled;
}

/**
 * @param {string} entry under web/
 * @param {'compare' | 'lesson' | 'core'} wasm the build of the core that it needs
 * @param {Record<string, string>} [define] source text for global names
 * @returns {Promise<string>} ASCII, so that no host's character set can spoil it
 */
export async function bundle(entry, wasm, define = {}) {
  const web = join(ROOT, 'web');
  const generated = join(web, 'engine', 'generated');
  /** @param {string} path */
  const sourceOf = (path) =>
    path === join(generated, 'wasm.js')
      ? 'export const PACKED = PACKED_CORE;'
      : shrinkTemplates(readFileSync(path, 'utf8'));
  const { outputFiles } = await build({
    entryPoints: [join(web, entry)],
    define,
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    target: 'es2022',
    legalComments: 'none',
    plugins: [
      {
        name: 'sources',
        setup: (plugin) =>
          plugin.onLoad({ filter: /\.js$/ }, ({ path }) =>
            path.startsWith(web) ? { contents: sourceOf(path) } : undefined,
          ),
      },
    ],
  });
  // The scripts that go into other people's pages are worth a second, slower minifier.
  const { text } = outputFiles[0];
  const code = wasm === 'core' ? text : (await minify(text, TERSER)).code;
  // The Base64 comes last, where gzip can give it a block of its own.
  const packed = pack(readFileSync(join(generated, `${wasm}.wasm`)));
  // The minifiers leave regular expressions and tagged templates as they are. An inline script ends
  // early at "</script", and runs on after "<!--".
  return `${BANNER}\n(PACKED_CORE=>{${code}})("${packed}");\n`
    .replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/<(?=!--|\/?script)/gi, '\\x3C');
}
