// The playable figure. The test owns the page's clock, so that frames pass when it says so.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openFigure } from './figure.js';

async function openGame(settings, options) {
  const figure = await openFigure('play', options);
  const { page, element } = figure;
  await element.evaluate((node, values) => (node.settings = values), settings);
  await element.locator('[role=application]').click();
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const waiting = [];
    let now = 1000;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.pass = (seconds) => {
      for (let frame = 0; frame < seconds * 120; frame++) {
        now += 1000 / 120;
        for (const callback of waiting.splice(0)) callback(now);
      }
      return waiting.length;
    };
  });
  const pass = (seconds) => page.evaluate((time) => window.pass(time), seconds);
  async function hold(keys, seconds) {
    for (const key of keys) await page.keyboard.down(key);
    await pass(seconds);
    for (const key of keys) await page.keyboard.up(key);
  }
  const reached = () => element.evaluate(({ facts }) => [+facts.yours, +facts.ghosts]);
  return { ...figure, pass, hold, reached };
}

test('a held jump peaks where the loop does, and the ghost where the curve does', async () => {
  const game = await openGame({});
  await game.hold(['Space'], 1.2);
  assert.deepEqual(await game.reached(), [1.85, 2]);
  assert.equal(await game.pass(0.2), 0, 'a player who stands still asks for no frame');
});

test('letting go early gives a lower jump, and a second press a higher one', async () => {
  const game = await openGame({ fps: 120 });
  await game.hold(['Space'], 0.1);
  await game.pass(1);
  const [hop] = await game.reached();
  assert.ok(hop > 0.9 && hop < 1.3, `${hop}`);
  await game.hold(['Space'], 0.45);
  await game.hold(['Space'], 2);
  const [double] = await game.reached();
  assert.ok(double > 3.8 && double < 4, `${double}`);
});

test('a tap between two steps is not lost', async () => {
  const game = await openGame({ fps: 10 });
  await game.page.keyboard.press('Space');
  await game.pass(1);
  assert.ok((await game.reached())[0] > 0.5);
});

for (const [fps, outcome] of [
  [30, /too low for the ledge\. You reached 1\.85 m/],
  [60, /enough for the ledge\. You are on the ledge/],
]) {
  test(`steering in mid-air at ${fps} fps ends as the readout foretells`, async () => {
    const game = await openGame({ fps });
    await game.hold(['ArrowRight'], 0.4);
    await game.page.keyboard.down('Space');
    await game.pass(0.1);
    await game.hold(['KeyD'], 0.35);
    await game.pass(1);
    await game.says(outcome);
  });
}

test('it takes keys only while it has focus', async () => {
  const game = await openGame({});
  await game.page.keyboard.down('ArrowRight');
  await game.page.keyboard.press('Tab');
  await game.page.evaluate(() => document.querySelector('#play').focus());
  await game.page.keyboard.press('KeyW');
  assert.equal(await game.pass(1), 0, 'the key that was down has been let go');
  assert.deepEqual(await game.reached(), [0, 0]);
});

test('two fingers run and jump at once', async () => {
  const game = await openGame({ fps: 60 }, { hasTouch: true, viewport: { width: 360, height: 740 } });
  const session = await game.page.context().newCDPSession(game.page);
  const finger = async (name, id) => {
    const { x, y } = await game.element.locator(`button[name=${name}]`).boundingBox();
    return { x: x + 20, y: y + 20, id };
  };
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [right, jump] = [await finger('right', 1), await finger('jump', 2)];
  await touch('touchStart', [right]);
  await game.pass(0.4);
  await touch('touchStart', [right, jump]);
  await game.pass(0.6);
  await touch('touchEnd', []);
  await game.pass(1);
  await game.says(/You are on the ledge/);
});
