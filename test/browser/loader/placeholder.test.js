import { expect } from '@open-wc/testing';
import { cdnUrl, loadPage } from '../../support/server.js';

const PAGE = `<!doctype html><link rel="stylesheet" href="${cdnUrl}placeholder.css">
  <snake-game><span>Text</span> <a href="#">Link</a> <b slot="game-over">Well done</b></snake-game>`;

/** Whether the text, the link and the slotted content take room. */
async function shown(sandbox) {
  const { contentDocument: page } = await loadPage(PAGE, { sandbox });
  return [...page.querySelector('snake-game').children].map(({ offsetWidth }) => offsetWidth > 0);
}

describe('placeholder.css', () => {
  it('hides the fallback content while a script may come', async () => {
    expect(await shown('allow-same-origin allow-scripts')).to.eql([false, false, false]);
  });

  it('shows it without JavaScript', async () => {
    expect(await shown('allow-same-origin')).to.eql([true, true, false]);
  });
});
