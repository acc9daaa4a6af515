// The addresses that the Embed dialog reads and writes. They are only text here: nothing is opened.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PenRecords } from '../../web/page/share/pen-records.js';
import { penOf, penSnippet, refusalOf } from '../../web/page/share/pen.js';
import { visibilityOf } from '../../web/page/share/address-visibility.js';
import { frameSnippet, inlineSnippet, markdownImage } from '../../web/page/share/snippets.js';

const SHARED = { attributes: { figure: 'compare' }, title: 'A jump', description: 'It is low.' };

test('readers cannot reach a file, this computer or a private network', () => {
  const names = `localhost localhost. app.localhost laptop laptop.local nas.home.arpa wiki.internal
    127.0.0.1 127.1 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.1 192.168.0.9 169.254.1.1 100.64.0.1 100.127.0.1
    [::1] [fd00::1] [fe80::1] [::ffff:10.0.0.1]`.split(/\s+/);
  for (const address of [
    'file:///posts/index.html',
    'about:blank',
    ...names.map((name) => `https://${name}:8080/`),
  ]) {
    assert.equal(visibilityOf(address), 'private', address);
  }
});

test('names and numbers that only look private are public, and plain http is insecure', () => {
  const names = `figures.example localhost.example 10.figures.example local.example
    172.15.0.1 172.32.0.1 100.63.0.1 100.128.0.1 192.0.2.1 [2001:db8::1]`.split(/\s+/);
  for (const name of names) {
    assert.deepEqual(
      [visibilityOf(`https://${name}/`), visibilityOf(`http://${name}/`)],
      ['public', 'insecure'],
      name,
    );
  }
});

test("a pen's address is found in the forms that people paste", () => {
  for (const pasted of [
    'https://codepen.io/a-writer/pen/abCDefg',
    ' codepen.io/a-writer/pen/abCDefg/\r\n',
    'HTTP://WWW.CODEPEN.IO/a-writer/full/abCDefg#top',
    '\u200bhttps://codepen.io/a-writer/details/abCD\u200befg?editors=1000',
    '[My pen](https://codepen.io/a-writer/pen/abCDefg).',
    '“codepen.io/a-writer/pen/abCDefg”',
    'ｈｔｔｐｓ：／／ｃｏｄｅｐｅｎ．ｉｏ/a-writer/pen/abCDefg',
    '<iframe height="300" src="https://codepen.io/a-writer/embed/preview/abCDefg?default-tab=html">',
    'https://codepen.io/a-writer/pen/preview/abCDefg',
    'https://codepen.io/a-writer/pen/abCDefg"><img src=x>',
  ]) {
    assert.equal(
      penSnippet(SHARED, penOf(pasted), 'devto'),
      '{% codepen https://codepen.io/a-writer/pen/abCDefg %}',
      pasted,
    );
  }
});

test("a team's pen, a private one and one from the newer editor keep their whole path", () => {
  for (const [owner, name] of [
    ['team/studio', 'abCDefg'],
    ['writer', `abCDefg/${'0f'.repeat(16)}`],
    ['editor/writer', '01900000-0000-7000-8000-000000000000'],
  ]) {
    const snippet = penSnippet(SHARED, penOf(`https://codepen.io/${owner}/pen/${name}`), 'velog');
    assert.ok(snippet.startsWith(`<iframe src="https://codepen.io/${owner}/embed/${name}?`), snippet);
  }
});

test('dev.to is offered only the pens that its tag takes', () => {
  const key = '0f'.repeat(16);
  const uuid = '01900000-0000-7000-8000-000000000000';
  for (const [path, refusal] of [
    ['team/studio/pen/abCDefg', undefined],
    [`writer/pen/${key}`, undefined],
    [`editor/writer/pen/${uuid}/${key}`, undefined],
    [`writer/pen/abCDefg/${key}`, 'privatePen'],
    [`team/studio/pen/abCDefg/${key}`, 'privatePen'],
    [`editor/team/studio/pen/${uuid}`, 'teamPen'],
  ]) {
    const pen = penOf(`https://codepen.io/${path}`);
    assert.deepEqual([refusalOf(pen, 'devto'), refusalOf(pen, 'velog')], [refusal, undefined], path);
  }
});

test("Medium and WordPress.com get a pen's bare address", () => {
  const pen = penOf('codepen.io/writer/full/abCDefg?editors=1000');
  for (const host of ['medium', 'wordpress'])
    assert.equal(penSnippet(SHARED, pen, host), 'https://codepen.io/writer/pen/abCDefg');
});

test('a pen stands for the figure that was sent, whenever its address is pasted', () => {
  const pens = new PenRecords();
  const standing = (key, id, figure) => {
    pens.paste(key, `codepen.io/writer/pen/${id}`, figure);
    return pens.of(key, figure).standing;
  };
  assert.equal(standing('compare', 'oldPen', 'dt=0.1'), 'unknown');
  pens.send('compare', 'dt=0.1');
  assert.equal(standing('compare', 'first', 'dt=0.2'), 'stale');
  pens.send('compare', 'dt=0.2');
  assert.equal(standing('compare', 'first', 'dt=0.2'), 'stale');
  assert.equal(standing('compare', 'second', 'dt=0.2'), 'current');
  assert.equal(standing('compare', 'first', 'dt=0.1'), 'current');
  assert.equal(standing('spring', 'second', 'stiffness=5'), 'stale');
});

test('an unsaved pen, a profile and another site are no saved pen', () => {
  for (const pasted of [
    '',
    'https://codepen.io/pen/define',
    'codepen.io/writer',
    'https://codepen.io/writer/pen/preview/',
    'https://mycodepen.io/a/pen/abCDefg',
  ]) {
    assert.equal(penOf(pasted), undefined, pasted);
  }
});

test('an inlined script means what it did, and holds nothing that would end it', () => {
  const text = '</script></SCRIPT ><!--<script></style></pre>';
  const [, script] = /<script>(.*)<\/script>$/s.exec(inlineSnippet(SHARED, `return '${text}'`));
  assert.doesNotMatch(script, /<\/|<!--/);
  assert.equal(new Function(script)(), text);
});

test('quotes, tags and braces stay text in a frame and in Markdown', () => {
  assert.match(
    frameSnippet({ title: '"><b>{{x}}' }, '/a?b&c'),
    /^<iframe src="\/a\?b&amp;c" title="&quot;&gt;&lt;b&gt;&#123;&#123;x&#125;&#125;" /,
  );
  assert.equal(markdownImage('a](b) <i>', 'a.png', '/c(d)'), '[![a\\](b) \\<i\\>](a.png)](/c%28d%29)');
});
