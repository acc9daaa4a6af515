// Firefox and WebKitGTK under WebDriver. Both need a display: the suite runs under xvfb-run.
import { Builder } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findOnPath } from '../../tools/setup/path.js';
import { PROGRAMS } from '../../tools/setup/programs.js';

/** Whole paths, because Selenium downloads a browser or driver that it is not given. */
function pathOf(program) {
  const { commands, title } = PROGRAMS[program];
  const path = commands.map((name) => findOnPath(name, process.env)).find(Boolean);
  if (!path) throw new Error(`${title} is not on PATH. \`npm test -- engines\` gets it.`);
  return path;
}

/** Each starts a driver on loopback, and says which browser to ask it for. */
const ENGINES = {
  Firefox: () => ({
    service: new firefox.ServiceBuilder(pathOf('geckodriver')).setLoopback(true).build(),
    capabilities: new firefox.Options().setBinary(pathOf('firefox')),
  }),
  async WebKit() {
    const port = await findFreePort('127.0.0.1');
    const options = { port, loopback: true, args: [`--port=${port}`, '--host=127.0.0.1'] };
    return {
      service: new DriverService(pathOf('webkit'), options),
      capabilities: { browserName: 'MiniBrowser' },
    };
  },
};

export const ENGINE_NAMES = Object.keys(ENGINES);

export async function startEngine(name) {
  const { service, capabilities } = await ENGINES[name]();
  const builder = new Builder().disableEnvironmentOverrides().withCapabilities(capabilities);
  try {
    const driver = await builder.usingServer(await service.start()).build();
    await driver.manage().window().setRect({ width: 1200, height: 900 });
    return { driver, stop: () => driver.quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}
