import { once } from 'node:events';

/**
 * Listens on loopback alone: on this port or, if it cannot be had, on any free one.
 * @param {import('node:http').Server} server
 * @param {number} port
 * @returns {Promise<import('node:net').AddressInfo>}
 */
export async function listen(server, port) {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (port !== 0 && (code === 'EADDRINUSE' || code === 'EACCES')) return listen(server, 0);
    throw error;
  }
  return /** @type {import('node:net').AddressInfo} */ (server.address());
}
