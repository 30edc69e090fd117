import { expect } from '@open-wc/testing';
import { loadPage } from '../../support/server.js';
import { until } from '../harness.js';
import { siteUrl, violations } from './site.js';

describe('the manual on the demo site', () => {
  it('has no link, anchor or picture that leads nowhere, and nor has the demo', async () => {
    const pages = new Map();
    const broken = [];
    const links = [[new URL('/README.md', siteUrl)], [new URL('/docs/README.md', siteUrl)], [siteUrl]];
    for (const [url, from] of links) {
      if (!pages.has(url.pathname)) {
        const response = await fetch(url);
        const html = response.headers.get('content-type').includes('html') ? await response.text() : '';
        const page = response.ok && new DOMParser().parseFromString(html, 'text/html');
        pages.set(url.pathname, page);
        for (const link of page ? page.querySelectorAll('a, img, iframe') : []) {
          const base = new URL(page.querySelector('base')?.getAttribute('href') ?? '', response.url);
          const target = new URL(link.getAttribute('href') ?? link.getAttribute('src'), base);
          if (target.origin === url.origin) links.push([target, url.pathname]);
        }
      }
      const page = pages.get(url.pathname);
      // The demo's own pages keep settings in the hash.
      const anchor = url.pathname.endsWith('.md') && decodeURIComponent(url.hash.slice(1));
      if (!page || (anchor && !page.getElementById(anchor)))
        broken.push(`${from} → ${url.pathname}${url.hash}`);
    }
    expect([...new Set(broken)]).to.eql([]);
    expect([...pages.keys()]).to.include.members(['/docs/reference.md', '/demo/contest.html']);
  });

  it('shows tables, and code as text to copy, fits 320 px and passes axe', async () => {
    const html = await (await fetch(new URL('/docs/traffic-jam.md', siteUrl))).text();
    const { contentWindow: view, contentDocument: document } = await loadPage(html, { width: 320 });
    const markdown = await (await fetch('/docs/traffic-jam.md')).text();
    expect(document.querySelector('code-sample code').textContent).to.equal(
      markdown.match(/```html\n([^]*?)\n```/)[1],
    );
    expect(document.querySelectorAll('traffic-jam').length).to.equal(0);
    expect(document.querySelectorAll('table').length).to.equal(markdown.match(/^\| -/gm).length);
    expect(document.querySelector('main [aria-current]').textContent).to.equal('Traffic Jam');
    expect(document.documentElement.scrollWidth).to.equal(document.documentElement.clientWidth);
    expect(await violations({ view, document })).to.eql([]);
  });

  it('has a sidebar in five groups, which a phone folds away, and no table wider than the phone', async () => {
    const html = await (await fetch(new URL('/docs/reference.md', siteUrl))).text();
    const frame = await loadPage(html, { width: 320 });
    const $$ = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
    expect($$('#contents h2').map(({ textContent }) => textContent)).to.eql([
      'Get started',
      'Guides',
      'The games',
      'Reference',
      'Internals',
    ]);
    expect($$('.table').length).to.be.above(5);
    expect($$('.table').filter((table) => table.scrollWidth > table.clientWidth)).to.have.length(0);
    expect($$('#contents')[0].open).to.equal(false);
    frame.width = 1200;
    await until(() => $$('#contents')[0].open);
  });
});
