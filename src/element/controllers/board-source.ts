import { GameError } from '../../core/errors.js';
import type { Parts } from '../definition.js';

/** A recording's line, or its JSON. Puzzles come as JSON too, but hold no inputs. */
const RECORDING = /^\s*(rec\d|\{[^]*"inputs"\s*:)/;

async function download(url: string, base: string): Promise<string> {
  try {
    const response = await fetch(new URL(url, base));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.text();
  } catch (error) {
    throw new GameError(
      'load-failed',
      `src could not be loaded from ${url.slice(0, 200)}: ${(error as Error).message}`,
    );
  }
}

/**
 * Follows the board, or the recording, that a page gives by `src` or as a child. What it returns is to be called before
 * settings are applied, so that the first game is dealt on the right board or waits for it.
 */
export function followContent({
  settings,
  session,
  dealer,
  presence,
  chrome,
  page,
  settle,
}: Parts): () => void {
  const { host } = presence;
  let request: { url: string; board?: string } | null = null;

  function supply(): void {
    const child = host.querySelector(':scope > [slot=board]')?.textContent;
    settings.supply('board', request?.board ?? (child?.trim() ? child : null));
  }

  async function load(made: NonNullable<typeof request>): Promise<void> {
    const text = await download(made.url, host.baseURI).catch((error: GameError) => error);
    if (made !== request) return;
    const recording = typeof text === 'string' && RECORDING.test(text);
    if (typeof text === 'string' && !recording) made.board = text;
    stopWaiting();
    supply();
    settle();
    try {
      if (text instanceof GameError) throw text;
      if (recording) dealer.replay(text.trim());
    } catch (error) {
      chrome.showError(error as GameError);
      page.report(error as GameError);
    }
  }

  function stopWaiting(): void {
    if (dealer.awaitsBoard) settings.renew('seed');
    dealer.awaitsBoard = false;
  }

  // The first game reads the child by itself.
  const childChanged = (): void => session.match && (supply(), settle());
  new MutationObserver(childChanged).observe(host, { childList: true, characterData: true, subtree: true });

  return (): void => {
    const url = settings.page.board ? null : (settings.page.src as string | null);
    if (!session.match) supply();
    if (url === (request?.url ?? null)) return;
    // The board of the last request stays until that of this one is here.
    request = url ? { url, board: request?.board } : null;
    if (!request) return (stopWaiting(), supply());
    dealer.awaitsBoard ||= !session.match;
    void load(request);
  };
}
