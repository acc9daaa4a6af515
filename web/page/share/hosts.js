// The places where people publish, and the export formats that each one takes, with the best first.

/** @typedef {'script' | 'inline' | 'iframe' | 'file' | 'pen' | 'png' | 'gif' | 'link'} Format */
/** @typedef {keyof typeof HOSTS} Host */
/** @typedef {ReturnType<typeof import('./address-visibility.js').visibilityOf>} Visibility */

/** @satisfies {Record<string, Format[]>} */
export const HOSTS = {
  site: ['script', 'inline', 'iframe', 'file', 'pen', 'png', 'gif', 'link'],
  hugo: ['script', 'inline', 'iframe'],
  jekyll: ['script', 'inline', 'iframe'],
  mdx: ['iframe', 'file'],
  tistory: ['script', 'inline', 'iframe'],
  velog: ['pen', 'gif', 'png', 'link'],
  devto: ['pen', 'gif', 'png', 'link'],
  medium: ['pen', 'gif', 'png', 'link'],
  wordpress: ['pen', 'gif', 'png', 'link'],
  naver: ['gif', 'png', 'link'],
  github: ['gif', 'png', 'link'],
  message: ['link', 'file', 'png', 'gif'],
};

/**
 * @param {Format} format
 * @param {Visibility} visibility
 * @returns {'private' | 'insecure' | undefined} what keeps readers from loading this format
 */
export function obstacleFor(format, visibility) {
  const loaded = format === 'script' || format === 'iframe';
  if (visibility === 'private' && (loaded || format === 'link')) return visibility;
  return visibility === 'insecure' && loaded ? visibility : undefined;
}

/**
 * The first format that will work for readers.
 * @type {(host: Host, visibility: Visibility) => Format}
 */
export const bestFormat = (host, visibility) =>
  /** @type {Format[]} */ (HOSTS[host]).filter((format) => !obstacleFor(format, visibility))[0];
