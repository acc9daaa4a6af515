import { attempt } from '../run.js';
import { findOnPath } from './path.js';

/**
 * Installs Debian packages, if there is an apt and the user allows it. The caller looks at what arrived.
 * @param {string[]} packages
 * @param {import('./provide.js').Machine} machine
 */
export async function installWithApt(packages, { env, isRoot, ask, say }) {
  if (!findOnPath('apt-get', env) || !(isRoot || findOnPath('sudo', env))) return;
  say(`About to install with apt: ${packages.join(' ')}`);
  if (!isRoot && !(await ask('Run apt-get with sudo?'))) return;

  const [program, ...before] = isRoot ? ['apt-get'] : ['sudo', 'apt-get'];
  const options = { env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable source fails the update, and the install may work all the same.
  attempt(program, [...before, 'update', '-q'], options);
  attempt(program, [...before, 'install', '-q', '-y', '--no-install-recommends', ...packages], options);
}
