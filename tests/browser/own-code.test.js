// The `script` figure runs the code block in it, whatever a highlighter or Markdown has done to that.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EXAMPLES } from '../../web/page/check/model/examples.js';
import { escapeHtml } from '../../web/text/escape-html.js';
import { openDist, settled } from './browser.js';
import { BLOG, documentOf, offlinePage, openPost, SCRIPT } from './guest-host.js';
import { field, pick } from './share-dialog.js';

const LINES = [
  'if (pressed && grounded) {',
  '  velocity = 8;',
  '}',
  '',
  'if (velocity < 99) velocity -= 2*10*dt;',
  'position += velocity * dt;',
];
const CODE = LINES.join('\n');
const ESCAPED = escapeHtml(CODE);

/** Velocity first, from 8 under a gravity of 20: the apex is 1.6 − 4 dt, to within a step's rounding. */
const SENTENCE = /peaks at 1\.47 at 30 fps, 1\.53 at 60 fps, 1\.57 at 144 fps/;

const inFigure = (block, attributes = '') => `<jump-arc figure="script" ${attributes}>${block}</jump-arc>`;
const eachLine = (write, between = '') =>
  LINES.map((line, i) => write(escapeHtml(line), i + 1)).join(between);
const sources = (page) => page.$$eval('jump-arc', (all) => all.map((figure) => figure.source));
const messages = (page) =>
  page.$$eval('jump-arc', (all) => all.map(({ problems }) => problems[0]?.message ?? ''));

const BLOCKS = {
  plain: `<pre><code>${ESCAPED}</code></pre>`,
  'no code element': `<pre>\n${ESCAPED}\n</pre>`,
  'indented with its HTML': `<pre><code>\n${eachLine((line) => `    ${line}\n`)}  </code></pre>`,
  'Windows line ends': `<pre><code>${ESCAPED.replaceAll('\n', '&#13;\n')}</code></pre>`,
  'a visual editor': `<pre>${eachLine((line) => line.replaceAll(' ', '&nbsp;'), '<br>')}</pre>`,
  'br and a line end': `<pre>${eachLine((line) => line, '<br />\n')}</pre>`,
  'no pre element': `<code>${ESCAPED}</code>`,
  'a fence that is still text': `<b slot="caption">Mine</b>\n\n\`\`\`js\n${ESCAPED}\n\`\`\`\n`,
  'a diff': `<pre><code><div class="ec-line del">velocity = 1;</div>${eachLine((line) => `<div class="ec-line">${line}</div>`)}</code></pre>`,
  'once for each theme': `<pre class="light">${ESCAPED}</pre><pre class="dark">${ESCAPED}</pre>`,
  'a bold line': `<pre><code>${ESCAPED.replace('velocity = 8;', '<strong>$&</strong>')}</code></pre>`,
  Shiki: `<pre class="shiki"><code>${eachLine((line) => `<span class="line"><span>${line}</span></span>`, '\n')}</code></pre>`,
  'Chroma, numbered': `<div class="highlight"><pre><code>${eachLine((line, n) => `<span class="line"><span class="ln">${n}</span><span class="cl">${line}\n</span></span>`)}</code></pre></div>`,
  'Rouge, in a table': `<pre><code><table><tr><td class="rouge-gutter gl"><pre class="lineno">${eachLine((_, n) => `${n}\n`)}</pre></td><td class="rouge-code"><pre>${ESCAPED}\n</pre></td></tr></table></code></pre>`,
  'Pygments, in a table': `<table><tr><td><pre>${eachLine((_, n) => n, '\n')}</pre></td><td><pre><span></span><code>${ESCAPED}\n</code></pre></td></tr></table>`,
  'highlight.js, numbered': `<pre><code><table>${eachLine((line, n) => `<tr><td class="hljs-ln-numbers">${n}</td><td class="hljs-ln-code">${line}</td></tr>`)}</table></code></pre>`,
  'Prism, with a toolbar': `<div class="code-toolbar"><pre><code>${ESCAPED}<span aria-hidden="true" class="line-numbers-rows"><span></span></span></code><button>Copy</button></pre><div class="toolbar">js</div></div>`,
  Docusaurus: `<pre><code>${eachLine((line) => `<span class="token-line"><span>${line || '\n'}</span><br></span>`)}</code></pre>`,
  'a div for each line': `<pre><code>${eachLine((line) => `<div class="ec-line"><div class="code">${line}</div></div>`)}</code></pre>`,
  'Markdown after the empty line': `\n<pre><code>${escapeHtml(LINES.slice(0, 3).join('\n'))}\n<p>if (velocity &lt; 99) velocity -= 2<em>10</em>dt;\n${LINES[5]}</code></pre>\n`,
};

test('every form of the block gives the very code', async () => {
  const page = await openPost(
    SCRIPT +
      Object.values(BLOCKS)
        .map((block) => inFigure(block))
        .join('\n'),
  );
  const found = await sources(page);
  for (const [i, name] of Object.keys(BLOCKS).entries()) assert.equal(found[i], CODE, name);
});

test('its sentence gives the height at each rate, without the challenges, and Reset returns to it', async () => {
  const page = await openPost(SCRIPT + inFigure(BLOCKS.plain));
  assert.match(await page.innerText('.readout'), SENTENCE);
  assert.equal(await page.locator('.challenges').count(), 0);
  assert.ok(await page.isHidden('pre'));
  await page.fill('textarea', CODE.replace('8', '16'));
  assert.doesNotMatch(await page.innerText('.readout'), SENTENCE);
  await page.click('[name=reset]');
  assert.match(await page.innerText('.readout'), SENTENCE);
});

test('without scripts, or without WebAssembly, it is the code block', async () => {
  const { page } = await offlinePage({
    javaScriptEnabled: false,
    files: { [BLOG]: documentOf(SCRIPT + inFigure(BLOCKS.plain)) },
  });
  await page.goto(BLOG);
  const headers = { 'content-security-policy': 'script-src https:' };
  for (const each of [page, await openPost(SCRIPT + inFigure(BLOCKS.plain), { headers })]) {
    assert.ok(await each.isVisible('pre'));
    assert.equal(await each.innerText('pre'), CODE);
  }
});

test("a highlighter that runs later keeps the reader's edit, and new code replaces it", async () => {
  const page = await openPost(SCRIPT + inFigure(BLOCKS.plain));
  await page.fill('textarea', `${CODE} // mine`);
  const write = (markup) => page.$eval('jump-arc', (figure, markup) => (figure.innerHTML = markup), markup);
  await write(BLOCKS.Shiki);
  assert.deepEqual(await sources(page), [`${CODE} // mine`]);
  await write(BLOCKS.plain.replace('8', '9'));
  assert.deepEqual(await sources(page), [CODE.replace('8', '9')]);
});

test('a block that HTML has pushed out of its paragraph is taken back, and any other is left alone', async () => {
  const torn =
    '<p><jump-arc figure="script"><pre><code>// it’s low – __why__\nvelocity -= 2<em>10</em>dt;</code></pre></jump-arc></p>';
  const page = await openPost(
    `${SCRIPT}${torn.replace('__why__', '<strong>why</strong>')}<p>${inFigure('')}</p><pre>other</pre><p>Text</p>`,
  );
  const [first, second] = await sources(page);
  assert.equal(first, "// it's low -- __why__\nvelocity -= 2*10*dt;");
  assert.match(second, /^const gravity/);
  assert.deepEqual(await page.locator('pre:visible').allInnerTexts(), ['other']);
});

test("a pushed-out block that has swallowed the element's end tag is not passed over for our own lines", async () => {
  const torn =
    '<p><jump-arc figure="script"><pre><code>v = 0</p>\n<pre><code>v = 8&lt;/code&gt;&lt;/pre&gt;&lt;/jump-arc&gt;\n</code></pre><p>The rest</p>';
  const page = await openPost(SCRIPT + torn);
  assert.match(await page.innerText('.failure'), /Markdown has changed/);
  assert.ok(await page.getByText('The rest').isVisible());
});

test('indented lines that Markdown has escaped again get back their indent and their characters', async () => {
  const block =
    '<pre><code>if a:\n\tv = 0\n<pre><code>if a &amp;amp;&amp;amp; v &amp;lt; 1:\n\tv = 8\n</code></pre><p>y += v</code></pre>';
  assert.deepEqual(await sources(await openPost(SCRIPT + inFigure(block))), [
    'if a:\n\tv = 0\n\n\tif a && v < 1:\n\t\tv = 8\n\ny += v',
  ]);
});

test('an unescaped type argument is put back', async () => {
  const code = 'Rigidbody2D body;\nvoid Start() { body = GetComponent<Rigidbody2D>(); }';
  assert.deepEqual(await sources(await openPost(SCRIPT + inFigure(`<pre><code>${code}</code></pre>`))), [
    code,
  ]);
});

test('code that cannot be recovered is not run: its block stays, with the cause', async () => {
  for (const [block, cause] of [
    ['<pre><code>if (y<floor && vy > 0) vy = 0;</code></pre>', /Write each as "&lt;"/],
    ['<pre><code>if (a<b && vy > 0) vy = 0;</code></pre>', /Write each as "&lt;"/],
    ['<pre><code>var v = 0\n<p>func _process(delta):\nv += 1</p></code></pre>', /Markdown has changed/],
    ['<pre><code>v = (1\n<ul><li>2)</li></ul></code></pre>', /Markdown has changed/],
    [
      '\n```cs\nbody = Get<Body>();\n```\n\n&lt;/jump-arc&gt;\n\nThe rest of the post</Body>',
      /markdown="block"/,
    ],
    ['\n```js\nfunction update(dt) {\n<pre><code>v = 8;\n</code></pre>\n<p>}</p>', /Markdown has changed/],
    [
      '<pre><code>v = 0\n<pre><code>v = 8&lt;/code&gt;&lt;/pre&gt;\n</code></pre></code></pre>',
      /Markdown has changed/,
    ],
    [
      '<pre><code>a;\n<p><span>2<em></span><span>10</span><span></em></span>dt</p></code></pre>',
      /Markdown has changed/,
    ],
    ['<pre>v = 8;</pre><pre>v -= 20 * dt;</pre>', /several code blocks/],
    [`<pre><code>${'v = 1;\n'.repeat(8000)}</code></pre>`, /at most 50000 characters/],
  ]) {
    const page = await openPost(SCRIPT + inFigure(block));
    assert.match(await page.innerText('.failure'), cause);
    assert.equal(await page.locator('slot:not([name])').count(), 1);
    assert.equal(await page.locator('canvas').count(), 0);
  }
});

test('a value that the code lacks is asked for, and `given` supplies it however it is written', async () => {
  const block = BLOCKS.plain.replace('8', 'launch').replace('2*10', 'pull');
  const forms = [
    'launch=8; pull=20',
    'launch = 8f, pull = 20',
    'launch=8 pull=2*10',
    'launch＝８\npull = 20,0;',
  ];
  const invalid = ['given="launch 8"', 'given="launch=high"', 'source-language="cobol"'];
  const all = ['', ...forms.map((form) => `given="${form}" source-language="JS"`), ...invalid];
  const page = await openPost(SCRIPT + all.map((attributes) => inFigure(block, attributes)).join(''));
  const [asking, ...answered] = await page.locator('.readout').allInnerTexts();
  assert.match(asking, /never sets/);
  assert.doesNotMatch(asking, /peaks/);
  for (const i of forms.keys()) assert.match(answered[i], SENTENCE, forms[i]);
  assert.match(
    (await messages(page)).slice(-3).join('|'),
    /a name, "=" and a value.*\|given must be a number.*\|source-language must be one of/,
  );
});

test('a long script opens at its faulty line', async () => {
  const code = `${'// a comment\n'.repeat(80)}${CODE.replace('*dt;', '/60;')}`;
  const page = await openPost(SCRIPT + inFigure(`<pre>${escapeHtml(code)}</pre>`));
  const [editor, line] = [
    await page.locator('.editor').boundingBox(),
    await page.locator('.faulty').first().boundingBox(),
  ];
  assert.ok(line.y > editor.y && line.y < editor.y + editor.height);
});

/** The heights in the table of Check my code, and those of the figure that its Embed gives. */
async function checkedAndEmbedded(page) {
  await page.click('[name=embedCode]');
  const checked = await page.locator('#checker .numbers tr > :nth-child(2)').allInnerTexts();
  const post = await openPost(await field(page));
  await page.keyboard.press('Escape');
  const embedded = await post.$eval('jump-arc', ({ result }) => result.jumps.map(({ apex }) => apex));
  assert.equal(embedded.length, checked.length - 1);
  for (const [i, apex] of embedded.entries())
    assert.ok(Math.abs(apex / checked[i + 1] - 1) < 0.01, `${apex}, ${checked}`);
  return post;
}

test("Check my code's Embed gives the heights that it found, for every example", async () => {
  const page = await openDist('index.html#check');
  for (const [i, { code }] of EXAMPLES.entries()) {
    await page.selectOption('[name=example]', `${i}`);
    const post = await checkedAndEmbedded(page);
    assert.deepEqual(await sources(post), [code.trimEnd()]);
    await post.close();
  }
});

test('it carries the answers and the rates, and the picture has them too', async () => {
  const page = await openDist('index.html#check');
  await page.evaluate(
    (code) => history.replaceState({ check: { code, given: { launch: '8' }, rates: '20, 50' } }, ''),
    CODE.replace('8', 'launch'),
  );
  await page.reload();
  await settled(page);
  const post = await checkedAndEmbedded(page);
  assert.match(await post.innerText('.readout'), /1\.40 at 20 fps, 1\.52 at 50 fps/);
  await page.click('[name=embedCode]');
  await pick(page, { way: 'png' });
  assert.match(await field(page, 'alt'), /1\.40 at 20 fps, 1\.52 at 50 fps/);
});
