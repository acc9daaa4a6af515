// Whether a writer's readers can load what this page's address points to.

/** Loopback, "this network", link-local, the three private ranges and carrier-grade NAT. */
const PRIVATE_IPV4 =
  /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;

/** A name with no dot, or one whose ending only a local network knows. */
const PRIVATE_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|lan|home|home\.arpa|test)$/;

/** Global unicast: 2000::/3. */
const PUBLIC_IPV6 = /^\[[23][\da-f]{3}:/;

/**
 * @param {string} address
 * @returns {'public' | 'insecure' | 'private'} a page on https refuses scripts and frames that are `insecure`
 */
export function visibilityOf(address) {
  const { protocol, hostname } = new URL(address);
  const name = hostname.replace(/\.$/, '');
  const isPrivate =
    name[0] === '[' ? !PUBLIC_IPV6.test(name) : PRIVATE_IPV4.test(name) || PRIVATE_NAME.test(name);
  if (isPrivate || !/^https?:$/.test(protocol)) return 'private';
  return protocol === 'https:' ? 'public' : 'insecure';
}
