// The PNG and the GIF, read back by the browser's own decoder.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures } from '../../web/figures/index.js';
import { openDist } from './browser.js';
import { SITE } from './guest-host.js';
import { dialogOnDisk, dialogOnSite, download, field, pick, pressEmbed } from './share-dialog.js';

/** The downloaded picture. Of some frames: when they start in ms, their corner, and their coloured pixels. */
async function decoded(page) {
  const { name, bytes } = await download(page);
  const picture = await page.evaluate(
    async ([base64, type]) => {
      const data = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await decoder.tracks.ready;
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      // A sample of the frames: the last, and three before it.
      for (const frameIndex of new Set(
        [0, 0.3, 0.6, 1].map((share) => Math.round(share * (frameCount - 1))),
      )) {
        const { image } = await decoder.decode({ frameIndex });
        const [width, height] = [image.displayWidth, image.displayHeight];
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data: pixels } = context.getImageData(0, 0, width, height);
        let [coloured, sum] = [0, 0];
        for (let i = 0; i < pixels.length; i += 4) {
          if (Math.abs(pixels[i] - pixels[i + 2]) > 90) [coloured, sum] = [coloured + 1, sum + i];
        }
        const corner = [...pixels.subarray(0, 4)];
        frames.push({ width, start: image.timestamp / 1000, corner, coloured, sum });
        image.close();
      }
      return { frames, loops: repetitionCount === Infinity };
    },
    [bytes.toString('base64'), `image/${name.split('.').pop()}`],
  );
  return { name, ...picture };
}

test("the PNG is sharp and in the chosen theme, and its alt text has the figure's numbers", async () => {
  const page = await dialogOnDisk();
  for (const [theme, corner, file] of [
    ['auto', [255, 255, 255, 255], 'jump-arc-compare-dt-0.1.png'],
    ['dark', [26, 30, 38, 255], 'jump-arc-compare-dt-0.1-theme-dark.png'],
  ]) {
    await pick(page, { way: 'png', theme });
    const { name, frames } = await decoded(page);
    assert.deepEqual([name, frames[0].width, frames[0].corner], [file, 1360, corner]);
    assert.ok(frames[0].coloured > 2000);
    assert.match(await field(page, 'alt'), /peaks at 2\.8 m.*0\.4 m short/);
  }
});

test('the GIF loops the jump in real time, and leaves no trail', async () => {
  const page = await dialogOnDisk();
  await pick(page, { way: 'gif', theme: 'dark' });
  const { name, frames, loops } = await decoded(page);
  assert.deepEqual([name, loops], ['jump-arc-compare-dt-0.1-theme-dark.gif', true]);
  // A launch of 8 under gravity 10 lands after 1.6 s, and a frame lasts 40 ms.
  assert.ok(Math.abs(frames.at(-1).start - 1600) <= 40, `${frames.at(-1).start}`);
  for (const { corner, coloured } of frames) {
    assert.deepEqual(corner, [26, 30, 38, 255]);
    assert.ok(Math.abs(coloured / frames[0].coloured - 1) < 0.2);
  }
});

test('every figure gives a PNG and a GIF that moves, and is left as it was', async () => {
  const page = await openDist('index.html');
  const survey = () => page.$$eval('jump-arc', (all) => all.map(({ settings }) => settings));
  const before = await survey();
  for (const name of Object.keys(figures)) {
    await pressEmbed(page, name);
    await pick(page, { way: 'gif' });
    const { frames } = await decoded(page);
    assert.ok(new Set(frames.map(({ sum }) => sum)).size > 1, name);
    assert.equal(
      /The animation moves/.test(await field(page, 'alt')),
      !figures[name].duration && !figures[name].advance,
      name,
    );
    await pick(page, { way: 'png' });
    assert.ok((await decoded(page)).frames[0].coloured > 500, name);
    await page.keyboard.press('Escape');
  }
  // The dialog holds a preview, and leaves the page only with its close event.
  await page.waitForSelector('dialog', { state: 'detached' });
  assert.deepEqual(await survey(), before);
});

test('a GIF that is left half made does not turn up later', async () => {
  const page = await dialogOnDisk();
  const count = await page.locator('jump-arc').count();
  await pick(page, { way: 'gif' });
  await pick(page, { way: 'png' });
  await page.waitForFunction((count) => document.querySelectorAll('jump-arc').length === count, count);
  assert.equal(`${(await download(page)).bytes.subarray(1, 4)}`, 'PNG');
});

test('a browser that refuses to make the picture is reported', async () => {
  const page = await dialogOnDisk();
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => {
      throw new DOMException('Canvas reading is off.', 'SecurityError');
    };
  });
  await pick(page, { way: 'gif' });
  assert.match(await page.innerText('dialog .trouble'), /could not make the picture.*Canvas reading is off/);
});

test('a README gets Markdown, with a link only if readers can follow it', async () => {
  for (const [page, pattern] of [
    [await dialogOnSite(), (image) => `[${image}](${SITE}#compare&lang=en&dt=0.1)`],
    [await dialogOnDisk(), (image) => image],
  ]) {
    await pick(page, { host: 'github', way: 'png' });
    const image = `![${await field(page, 'alt')}](jump-arc-compare-dt-0.1.png)`;
    assert.equal(await field(page, 'markdown'), pattern(image));
  }
});

test('an image has the switches, the choices and the code, and its alt text asks for no dragging', async () => {
  const page = await openDist('index.html#frame-rate.fixed-step=0.02&spring.integrator=semi-implicit-euler');
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  for (const [name, expected] of [
    ['frame-rate', /Fixed step of 0\.02 s: on.*Lag spike.*: off/s],
    ['spring', /Order of the lines: Velocity first/],
    ['steps', /Lines run: 14.*position \+= velocity \* dt;/s],
    ['double', /The second jump: sets the speed/],
    ['cannon', /Angle: 60/],
  ]) {
    await page.evaluate(() => (window.written = []));
    await pressEmbed(page, name);
    await pick(page, { way: 'png' });
    assert.doesNotMatch(await field(page, 'alt'), /drag(ging)? |Run the first/i);
    assert.match(await page.evaluate(() => window.written.join('\n')), expected);
    await page.keyboard.press('Escape');
  }
});
