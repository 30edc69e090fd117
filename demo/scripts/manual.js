// The pages of the manual: the sidebar, and the frames of running examples.
import { byId } from './dom.js';

/** The margins of the example's body. A game leaves as much free above and below itself. */
const MARGINS_PX = 16;

/** The contents are a sidebar where there is room for one, and are folded away on a phone. */
function placeContents(contents) {
  const wide = matchMedia('(width >= 900px)');
  contents.open = wide.matches;
  wide.addEventListener('change', () => (contents.open = wide.matches));
  const current = contents.querySelector('[aria-current]');
  if (wide.matches && current) contents.scrollTop = current.offsetTop - contents.clientHeight / 3;
}

/**
 * Gives an example's box the height of its content. The frame itself stays at least as high as it began, and is cut
 * off by the box: a game fits itself to its frame, and could not grow again in one that had shrunk around it.
 */
function fitExample(frame) {
  const { body } = frame.contentDocument;
  new frame.contentWindow.ResizeObserver(() =>
    // Resizing inside the callback would raise an error on the window.
    requestAnimationFrame(() => (frame.parentElement.style.height = `${body.offsetHeight + MARGINS_PX}px`)),
  ).observe(body);
}

if (byId('contents')) placeContents(byId('contents'));
for (const frame of document.querySelectorAll('.example iframe')) {
  frame.addEventListener('load', () => fitExample(frame));
  if (frame.contentDocument.URL === frame.src && frame.contentDocument.readyState === 'complete')
    fitExample(frame);
}
