// The settings with which the `script` figure runs the reader's code as this section does.
import { writeGiven } from '../../../settings/given.js';
import { writeSetting } from '../../../settings/serialize.js';
import { DEFAULTS } from './entries.js';
import { asShown } from './source.js';

/**
 * @param {import('../reader/examine.js').Request} request
 * @returns {Record<string, string>} text by attribute
 */
export function embedSettingsOf({ source, rates, options }) {
  const given = writeGiven(options.given ?? {});
  return {
    ...(rates.join(', ') !== DEFAULTS.rates && { rates: writeSetting(rates) }),
    ...(given && { given }),
    ...(options.language && { 'source-language': options.language }),
    challenges: 'false',
    source: asShown(source).trimEnd(),
  };
}
