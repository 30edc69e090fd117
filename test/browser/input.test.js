// The test support itself, on plain DOM: the other tests are only as real as this input.
import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import * as input from '../support/input.js';
import { cdnUrl, loadPage, verifyInNode } from '../support/server.js';

const { can } = input;
const PAD = '<div tabindex="0" style="position: fixed; inset: 0; touch-action: none"></div>';

/** A growing list that describes each trusted event of these types. */
function record(target, types, describe) {
  const seen = [];
  for (const type of types) {
    target.addEventListener(type, (event) => event.isTrusted && seen.push(describe(event)));
  }
  return seen;
}

const recordPointer = (target) =>
  record(
    target,
    ['pointerdown', 'pointerup'],
    (e) => `${e.pointerType} ${e.clientX},${e.clientY} ${e.buttons}`,
  );

async function focusedPad() {
  const pad = await fixture(PAD);
  pad.addEventListener('keydown', (event) => event.preventDefault());
  pad.addEventListener('contextmenu', (event) => event.preventDefault());
  pad.focus();
  return pad;
}

describe('the test page', () => {
  it('has the focus, frames and a mouse', async () => {
    await nextFrame();
    expect(document.hasFocus()).to.equal(true);
    expect(matchMedia('(pointer: fine) and (hover: hover)').matches).to.equal(true);
    expect([innerWidth, innerHeight, devicePixelRatio]).to.eql([800, 600, 1]);
  });
});

describe('keys', () => {
  it('arrive with their codes', async () => {
    const seen = record(await focusedPad(), ['keydown'], (event) => event.code);
    const codes = ['KeyA', 'Digit1', 'Space', 'Enter', 'Escape', 'ArrowLeft', 'Slash', 'ShiftRight'];
    if (can.allKeys) codes.push('MetaLeft', 'NumpadEnter');
    for (const code of codes) await input.press(code);
    expect(seen).to.eql(codes);
  });

  it('stay down until a reset', async () => {
    const seen = record(await focusedPad(), ['keydown', 'keyup'], (e) => `${e.type} ${e.code} ${e.ctrlKey}`);
    await input.keyDown('ArrowDown');
    await input.press('ControlLeft', 'KeyZ');
    await input.resetInput();
    expect(seen.filter((line) => !line.includes('Control'))).to.eql([
      'keydown ArrowDown false',
      'keydown KeyZ true',
      'keyup KeyZ true',
      'keyup ArrowDown false',
    ]);
  });

  it('repeat', async function () {
    if (!can.keyRepeat) this.skip();
    const seen = record(await focusedPad(), ['keydown'], (event) => event.repeat);
    await input.keyDown('KeyA');
    await input.keyDown('KeyA');
    expect(seen).to.eql([false, true]);
  });

  it('type and move the focus', async () => {
    const [first, second] = (await fixture('<p><input><input></p>')).children;
    const seen = record(first, ['focus', 'blur'], (event) => event.type);
    await input.click(first);
    await input.type('Hi there!');
    await input.press('Tab');
    expect(second.matches(':focus-visible')).to.equal(true);
    await input.press('ShiftLeft', 'Tab');
    expect(first.value).to.equal('Hi there!');
    expect(seen).to.eql(['focus', 'blur', 'focus']);
  });
});

describe('pointers', () => {
  it('drag with the mouse', async () => {
    const seen = recordPointer(await focusedPad());
    await input.mouseMove(50, 60);
    await input.mouseDown();
    await input.mouseMove(190, 70);
    await input.mouseUp();
    expect(seen).to.eql(['mouse 50,60 1', 'mouse 190,70 0']);
  });

  it('click the right button', async function () {
    if (!can.otherButtons) this.skip();
    const seen = recordPointer(await focusedPad());
    await input.click({ x: 30, y: 40 }, 2);
    expect(seen).to.eql(['mouse 30,40 2', 'mouse 30,40 0']);
  });

  it('drag with a finger', async function () {
    if (!can.touch) this.skip();
    const seen = recordPointer(await focusedPad());
    await input.touchStart(50, 60);
    await input.touchMove(190, 70);
    await input.touchEnd();
    expect(seen).to.eql(['touch 50,60 1', 'touch 190,70 0']);
  });
});

describe('the server', () => {
  it('serves a written page with its headers, and input reaches it', async () => {
    const headers = { 'Content-Security-Policy': "script-src 'none'" };
    const frame = await loadPage('<script>document.title = "ran"</script><input>', { headers });
    const field = frame.contentDocument.querySelector('input');
    await input.click(field);
    await input.type('a');
    expect([frame.contentDocument.title, field.value]).to.eql(['', 'a']);
  });

  it('serves the CDN files from another origin', async () => {
    const response = await fetch(`${cdnUrl}engines.js`);
    expect([response.type, response.status]).to.eql(['cors', 200]);
  });

  it('verifies in Node', async () => {
    const { Match, snake, verify } = await import(`${cdnUrl}engines.js`);
    const match = new Match(snake);
    match.input('up');
    match.advance(500);
    expect(await verifyInNode(match.recording)).to.eql(verify(match.recording));
  });
});

describe('emulation', () => {
  it('resizes the viewport', async () => {
    const [width, pixelRatio] = [can.narrowViewport ? 320 : 450, can.pixelRatio ? 1.25 : 1];
    await input.setViewport({ width, height: 500, pixelRatio });
    expect([innerWidth, innerHeight, devicePixelRatio]).to.eql([width, 500, pixelRatio]);
  });

  it('sets and restores media features', async function () {
    if (!can.media) this.skip();
    const query = '(prefers-color-scheme: dark) and (prefers-reduced-motion) and (forced-colors: active)';
    await input.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce', forcedColors: 'active' });
    expect(matchMedia(query).matches).to.equal(true);
    await input.resetEmulation();
    expect(matchMedia(query).matches).to.equal(false);
  });

  it('collects garbage', async function () {
    if (!can.gc) this.skip();
    const reference = new WeakRef(document.createElement('div'));
    await input.collectGarbage();
    expect(reference.deref()).to.equal(undefined);
  });

  it('becomes a touchscreen', async function () {
    if (!can.touchscreen) this.skip();
    await input.emulateTouchscreen();
    await waitUntil(() => matchMedia('(pointer: coarse) and (hover: none)').matches);
  });
});
