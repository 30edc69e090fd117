// A challenge link carries a recording in its fragment, as in `#snake-game=rec1…`.

/** A router's fragment, such as `#/play`, is part of the page's address. An anchor's is not. */
function isRoute(fragment: string): boolean {
  return /^[/!]/.test(fragment);
}

function challengePattern(gameName: string): RegExp {
  return new RegExp(`(?:^|[?&])${gameName.replaceAll('.', '\\.')}=([^&]*)`);
}

/**
 * @param keepsFragment - The page has chosen this address, so its fragment stays whatever it is.
 * @param line - The recording. Without one, the link only leads to the page.
 */
export function writeChallengeLink(
  address: URL,
  keepsFragment: boolean,
  gameName: string,
  line?: string,
): string {
  const url = new URL(address);
  const fragment = url.hash.slice(1).replace(challengePattern(gameName), '');
  const kept = keepsFragment || isRoute(fragment) ? fragment : '';
  const separator = kept && (kept.includes('?') ? '&' : '?');
  url.hash = line ? `${kept}${separator}${gameName}=${line}` : kept;
  return url.href;
}

/** The recording that a fragment holds for this game, if it holds one. It is not checked. */
export function readChallengeLink(hash: string, gameName: string): string | undefined {
  // Chat programs may take the punctuation after a link for a part of it.
  return challengePattern(gameName)
    .exec(hash.slice(1))?.[1]
    .replace(/[.,;:!?)]+$/, '');
}
