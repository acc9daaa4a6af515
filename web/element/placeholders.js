// A provider for figures whose script is still on its way. Until that takes over, each shows its own content.

/** @typedef {import('./providers.js').Provider} Provider */
/** @typedef {import('./providers.js').Renderer} Renderer */

/**
 * @param {string[]} figures their names
 * @param {Promise<void>} arrival resolves once their script has run, or has failed to load
 * @returns {Provider}
 */
export const placeholdersFor = (figures, arrival) => ({
  // Any real provider is newer.
  version: '0.0.0',
  figures,
  hasStarted: true,
  start: async () => {},
  attach(host) {
    const content = document.createElement('slot');
    host.shadowRoot?.append(content);
    return {
      result: undefined,
      settings: {},
      pendingSettings: undefined,
      facts: {},
      description: '',
      problems: [],
      duration: 0,
      ready: arrival,
      snapshot() {
        throw new Error('The figure has not loaded.');
      },
      read: (attribute) => host.getAttribute(attribute) ?? undefined,
      attributeChanged() {},
      remove: () => content.remove(),
    };
  },
});
