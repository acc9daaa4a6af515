// The main figure: its numbers, and where its pixels are.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openFigure } from './figure.js';

/** Turns a time and a height into pixels, by the marks that the figure itself shows. */
async function scales(figure, panel, [tick, level] = ['1', 2]) {
  const drawn = await figure.drawn();
  const across = (text) => drawn.filter((label) => label.text === text)[panel].x + 3.4 * text.length;
  const up = (height) => drawn.find(({ text }) => text === `${height} m`).y;
  return (time, height) => [
    across('0') + (time / tick) * (across(tick) - across('0')),
    up(level) + (height / level - 1) * (up(2 * level) - up(level)),
  ];
}

const near = (pixels, [x, y]) => pixels.some(([px, py]) => Math.hypot(px - x, py - y) < 3);

/** A dot on the left panel, and the top of the curve on the right one. */
async function assertDrawn(figure, dot, top, ticks) {
  assert.ok(
    near(await figure.inked('stepped'), (await scales(figure, 0, ticks))(...dot)),
    `no dot at ${dot}`,
  );
  assert.ok(
    near(await figure.inked('exact'), (await scales(figure, 1, ticks))(...top)),
    `no curve at ${top}`,
  );
}

test('it opens on dots that peak at 2.4 beside a curve that peaks at 3.2', async () => {
  const figure = await openFigure('compare');
  await figure.says(/peaks at 2\.4 m.*0\.8 m short of the exact 3\.2 m/);
  await figure.shows('2.4 m', '3.2 m', '0.8 m short');
  await assertDrawn(figure, [0.8, 2.4], [0.8, 3.2]);
  assert.ok(!near(await figure.inked('stepped'), (await scales(figure, 0))(0.8, 3.2)));
});

for (const locale of ['en-US', 'ko-KR']) {
  for (const [width, height, slider, count] of [
    [1280, 720, 'integrator', 'its four sliders'],
    [360, 640, 'dt', 'a slider'],
  ]) {
    test(`the picture and ${count} fit the first screen at ${width} × ${height} in ${locale}`, async () => {
      const figure = await openFigure('compare', { viewport: { width, height }, locale });
      await figure.page.evaluate(() => scrollTo(0, 0));
      const box = await figure.slider(slider).boundingBox();
      assert.ok(box.y + box.height <= height, `it ends at ${box.y + box.height}`);
    });
  }
}

test('the dt slider runs from 1/240 to 0.5 s, and stops on the common rates', async () => {
  const figure = await openFigure('compare');
  await figure.key('dt', 'End');
  await figure.says(/peaks at 1\.5 m/);
  await assertDrawn(figure, [0.5, 1.5], [0.8, 3.2]);
  const stops = await figure.slider('dt').evaluate((input) =>
    Array.from({ length: +input.max + 1 }, (_, position) => {
      input.value = position;
      input.dispatchEvent(new Event('input'));
      return input.getRootNode().host.dt;
    }),
  );
  assert.deepEqual([stops[0], stops.at(-1)], [1 / 240, 0.5]);
  for (const stop of [1 / 144, 1 / 60, 1 / 50, 1 / 30, 0.2]) assert.ok(stops.includes(stop), `${stop}`);
});

test('more gravity shortens the jump, and the axes hold still', async () => {
  const figure = await openFigure('compare');
  const before = (await scales(figure, 1))(1, 1);
  await figure.slide('gravity', 22.5);
  // Launch at 12: the steps rise by 1.5 and 0.6.
  await figure.says(/peaks at 2\.1 m/);
  await assertDrawn(figure, [0.4, 2.1], [12 / 22.5, 3.2]);
  assert.deepEqual((await scales(figure, 1))(1, 1), before);
});

test('the height slider moves the top of the curve', async () => {
  const figure = await openFigure('compare');
  await figure.slide('jump-height', 1.8);
  await figure.says(/peaks at 1\.2 m.*exact 1\.8 m/);
  await assertDrawn(figure, [0.6, 1.2], [0.6, 1.8]);
});

test('the integrator slider names each with its order, and shows its code', async () => {
  const figure = await openFigure('compare');
  const stops = [
    ['Explicit Euler, order 1', 4, /position.*\nvelocity/],
    ['Semi-implicit Euler, order 1', 2.4, /velocity.*\nposition/],
    ['Velocity Verlet, order 2', 3.2, /\(old \+ velocity\) \/ 2/],
    ['RK4, order 4', 3.2, /a \+ 2\*b \+ 2\*c \+ d/],
  ];
  for (const [position, [name, apex, code]] of stops.entries()) {
    await figure.slide('integrator', position);
    assert.equal(await figure.slider('integrator').getAttribute('aria-valuetext'), name);
    assert.match(await figure.code(), code);
    await figure.says(new RegExp(`peaks at ${apex} m`));
    await assertDrawn(figure, [0.8, apex], [0.8, 3.2]);
  }
  await figure.says(/Verlet and RK4 give the same dots/);
  await figure.type('dt', '0.3');
  await figure.says(/3\.15 m.*no step lands on the very top/);
});

test('the switch puts both on one plot', async () => {
  const figure = await openFigure('compare');
  await figure.click('Overlay the two');
  const at = await scales(figure, 0);
  assert.ok(near(await figure.inked('stepped'), at(0.8, 2.4)));
  assert.ok(near(await figure.inked('exact'), at(1.2, 2.4)));
});

test('a game in pixels fills the picture as the default does', async () => {
  const figure = await openFigure('compare');
  await figure.type('gravity', '−980');
  await figure.type('jump-height', '８０');
  await figure.type('dt', '50 fps');
  await figure.says(/peaks at 76\.1 m.*exact 80 m/);
  const [, ground] = (await scales(figure, 1, ['0.4', 40]))(0, 0);
  const [, top] = (await scales(figure, 1, ['0.4', 40]))(0, 80);
  assert.ok(ground - top > 170, `the jump is ${ground - top} pixels high`);
  await assertDrawn(figure, [0.4, 76], [0.404, 80], ['0.4', 40]);
});

test('a bad value gets a message beside its field, and the picture and the text stay', async () => {
  const figure = await openFigure('compare');
  const picture = () => figure.canvas.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  for (const [text, message] of [
    ['-1', /above 0 \(got -1\)/],
    ['1,000', /two ways/],
    ['<b>x</b>', /must be a number \(got "<b>x<\/b>"\)/],
    ['1e-9', /more than 100000 steps/],
  ]) {
    await figure.type('dt', text);
    assert.match(await figure.element.locator('#dt-message').innerText(), message);
    assert.equal(await figure.field('dt').inputValue(), text);
    assert.equal(await picture(), before);
  }
  await figure.type('dt', '1/10');
  assert.equal(await figure.element.locator('#dt-message').innerText(), '');
  await figure.says(/peaks at 2\.8 m/);
});

test('a step so long that the jump never leaves the ground is said to be one', async () => {
  const figure = await openFigure('compare');
  await figure.type('dt', '1');
  await figure.says(/never rises/);
});

test('a dot gives its time, height, speed and error, to the pointer and to the keyboard', async () => {
  const figure = await openFigure('compare');
  const tip = async () => (await figure.element.locator('.tip').innerText()).replace(/\s+/g, ' ');
  const [x, y] = (await scales(figure, 0))(0.4, 2);
  await figure.element.locator('.dots').hover({ position: { x, y } });
  assert.equal(await tip(), 'time 0.4 s height 2 m upward speed 4 m/s exact height 2.4 m error −0.4 m');
  await figure.element.locator('.dots').press('End');
  assert.match(await tip(), /^time 1\.4 s height 0 m upward speed −6 m\/s .* error −1\.4 m$/);
});

test('the top of the curve can be dragged', async () => {
  const figure = await openFigure('compare');
  const at = await scales(figure, 1);
  await figure.drag(0, 0, at(0, 1.8)[1] - at(0, 3.2)[1]);
  assert.equal(await figure.field('jump-height').inputValue(), '1.8');
});

test('a character flies each arc, at the same time', async () => {
  const figure = await openFigure('compare');
  await figure.slide('time', 0.4);
  const [left, feet] = (await scales(figure, 0))(0.4, 2);
  const [right, ghostFeet] = (await scales(figure, 1))(0.4, 2.4);
  assert.ok(near(await figure.inked('stepped'), [left - 5, feet - 10]));
  assert.ok(near(await figure.inked('exact'), [right - 1, ghostFeet - 12]));
});

test('a jump of nearly 100,000 steps is drawn', async () => {
  const figure = await openFigure('compare');
  await figure.type('dt', '1/62000');
  assert.ok((await figure.element.evaluate((node) => node.result.stepped.t.length)) > 99000);
  await assertDrawn(figure, [0.4, 2.4], [0.8, 3.2]);
});
