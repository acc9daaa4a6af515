// Real Hugo and Jekyll sites, built from the dialog's snippets and from code blocks written by hand.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratch } from '../tools/scratch.js';
import { checkBuilt, CSHARP, dialogPosts, fenced, GDSCRIPT, htmlPosts, runs, withProse } from './posts.js';

const WAYS = ['script', 'inline', 'iframe'];

const layout = (content) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A post</title></head><body>${content}</body></html>`;

const filesOf = (posts, folder, frontMatter) =>
  Object.fromEntries(
    Object.entries(posts).map(([name, { markdown }]) => [
      `${folder}${name}.md`,
      `---\n${frontMatter}\n---\n${withProse(markdown)}`,
    ]),
  );

async function checkEach(t, posts, fileOf) {
  for (const [name, { check }] of Object.entries(posts)) {
    await t.test(name, () => checkBuilt(readFileSync(fileOf(name), 'utf8'), check));
  }
}

for (const flags of [[], ['--minify']]) {
  test(`hugo ${flags}`, async (t) => {
    const posts = {
      ...(await dialogPosts('hugo', WAYS)),
      ...htmlPosts(),
      fenced: { markdown: fenced(GDSCRIPT, 'gdscript'), check: runs(GDSCRIPT) },
      'numbers-in-a-table': {
        markdown: fenced(GDSCRIPT, 'python {linenos=table,hl_lines=[5]}'),
        check: runs(GDSCRIPT),
      },
      'numbers-inline': {
        markdown: fenced(GDSCRIPT, 'gdscript {linenos=inline,anchorlinenos=true}'),
        check: runs(GDSCRIPT),
      },
      classes: {
        markdown: fenced(GDSCRIPT, 'gdscript {linenos=inline,noClasses=false}'),
        check: runs(GDSCRIPT),
      },
    };
    const site = scratch({
      'config.toml': 'baseURL = "https://blog.example/"\n[markup.goldmark.renderer]\nunsafe = true\n',
      'layouts/_default/single.html': layout('{{ .Content }}'),
      ...filesOf(posts, 'content/', 'title: A post'),
    });
    execFileSync('hugo', ['--quiet', ...flags], { cwd: site });
    await checkEach(t, posts, (name) => join(site, 'public', name, 'index.html'));
  });
}

test('jekyll', async (t) => {
  const inMarkdown = ' markdown="block"';
  const tagged = fenced(GDSCRIPT, 'python')
    .replace('```python', '{% highlight python linenos %}')
    .replace('```', '{% endhighlight %}');
  const posts = {
    ...(await dialogPosts('jekyll', WAYS)),
    ...htmlPosts(),
    fenced: { markdown: fenced(GDSCRIPT, 'python'), check: runs(GDSCRIPT) },
    'fenced-in-markdown': { markdown: fenced(GDSCRIPT, 'python', inMarkdown), check: runs(GDSCRIPT) },
    raw: {
      markdown: `{% raw %}\n${fenced(CSHARP, 'csharp', inMarkdown)}\n{% endraw %}`,
      check: runs(CSHARP),
    },
    'highlight-tag': { markdown: tagged, check: runs(GDSCRIPT) },
  };
  const site = scratch({
    '_layouts/post.html': layout('{{ content }}'),
    ...filesOf(posts, '', 'layout: post'),
  });
  execFileSync('jekyll', ['build', '--quiet'], { cwd: site, env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  await checkEach(t, posts, (name) => join(site, '_site', `${name}.html`));
});
