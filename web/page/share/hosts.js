// Where people publish, and the ways out that each place takes, best first.

/** @typedef {'script' | 'inline' | 'iframe' | 'file' | 'pen' | 'png' | 'gif' | 'link'} Way */
/** @typedef {keyof typeof HOSTS} Host */
/** @typedef {ReturnType<typeof import('./reach.js').reachOf>} Reach */

/** @type {(...ways: Way[]) => Way[]} */
const takes = (...ways) => ways;

export const HOSTS = {
  site: takes('script', 'inline', 'iframe', 'file', 'pen', 'png', 'gif', 'link'),
  hugo: takes('script', 'inline', 'iframe'),
  jekyll: takes('script', 'inline', 'iframe'),
  mdx: takes('iframe', 'file'),
  tistory: takes('script', 'inline', 'iframe'),
  velog: takes('pen', 'gif', 'png', 'link'),
  devto: takes('pen', 'gif', 'png', 'link'),
  naver: takes('gif', 'png', 'link'),
  github: takes('gif', 'png', 'link'),
  message: takes('link', 'file', 'png', 'gif'),
};

/**
 * @param {Way} way
 * @param {Reach} reach
 * @returns {'private' | 'insecure' | undefined} what stands between readers and this way
 */
export function troubleWith(way, reach) {
  const loaded = way === 'script' || way === 'iframe';
  if (reach === 'private' && (loaded || way === 'link')) return reach;
  return reach === 'insecure' && loaded ? reach : undefined;
}

/** The first way that will work for readers. @type {(host: Host, reach: Reach) => Way} */
export const bestWay = (host, reach) => HOSTS[host].filter((way) => !troubleWith(way, reach))[0];
