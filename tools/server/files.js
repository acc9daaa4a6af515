// Answers requests with the files of one folder, and with nothing else.
import { readFile, realpath } from 'node:fs/promises';
import { STATUS_CODES } from 'node:http';
import { extname, join, sep } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.gif': 'image/gif',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** @typedef {{ status: number, type: string, body: Buffer }} Answer */

/** @type {(status: number) => Answer} */
const errorResponse = (status) => ({
  status,
  type: 'text/plain; charset=utf-8',
  body: Buffer.from(`${STATUS_CODES[status]}\n`),
});

/** @param {string} target as on the request line */
function decodePath(target) {
  try {
    const path = decodeURIComponent(target.replace(/\?.*/, ''));
    return path.startsWith('/') && !path.includes('\0') ? path : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} folder
 * @param {import('node:http').IncomingMessage} request
 * @returns {Promise<Answer>}
 */
async function answer(folder, { method, url = '' }) {
  if (method !== 'GET' && method !== 'HEAD') return errorResponse(405);
  const path = decodePath(url);
  if (!path) return errorResponse(400);
  // `..` and hidden files. A backslash separates folders on Windows.
  if (/[/\\]\./.test(path)) return errorResponse(404);
  try {
    const file = await realpath(join(folder, path.endsWith('/') ? `${path}index.html` : path));
    // A symbolic link may lead out of the folder.
    if (!file.startsWith((await realpath(folder)) + sep)) return errorResponse(404);
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    return { status: 200, type, body: await readFile(file) };
  } catch {
    return errorResponse(404);
  }
}

/**
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export const serveFiles = (folder) => async (request, response) => {
  const { status, type, body } = await answer(folder, request);
  response.writeHead(status, {
    Allow: 'GET, HEAD',
    'Cache-Control': 'no-cache',
    'Content-Length': body.length,
    'Content-Type': type,
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
};
