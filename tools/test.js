// Runs the test suites that are named, or else all but the extra ones. It first gets what they need.
import { runChecks } from './checks.js';
import { command, Failure } from './failure.js';
import { providePackages } from './setup/packages.js';
import { provide } from './setup/provide.js';
import { SUITES } from './testing/suites.js';

await command(async () => {
  const all = Object.keys(SUITES);
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !all.includes(name));
  if (unknown !== undefined)
    throw new Failure(`There is no suite "${unknown}". There are: ${all.join(', ')}.`);
  const names = asked.length > 0 ? asked : all.filter((name) => !SUITES[name].extra);

  await provide(names.flatMap((name) => SUITES[name].programs ?? []));
  providePackages();
  await runChecks(names.map((name) => [name, SUITES[name].steps]));
});
