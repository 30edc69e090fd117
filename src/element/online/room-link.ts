// A room's link carries its name in the fragment, as in `#snake-game-room=k3…`.
import { readChallengeLink, writeChallengeLink } from '../controllers/challenge-link.js';

/** 32 letters and digits, so that each is as likely as the next. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';
const NAME_LENGTH = 20;

/** 100 random bits. */
export function randomRoomName(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(NAME_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** An element that is not the first of its tag with a `server` is told apart by its number. */
function fieldOf(host: Element): string {
  const root = host.getRootNode() as ParentNode;
  const index = [...root.querySelectorAll(`${host.localName}[server]`)].indexOf(host);
  return `${host.localName}-room${index > 0 ? `-${index + 1}` : ''}`;
}

export function writeRoomLink(host: Element, name: string): string {
  return writeChallengeLink(new URL(host.ownerDocument.URL), false, fieldOf(host), encodeURIComponent(name));
}

/** The room that the page's address holds for this element, if it holds one. */
export function readRoomLink(host: Element): string | undefined {
  const text = readChallengeLink(new URL(host.ownerDocument.URL).hash, fieldOf(host));
  // Unlike `decodeURIComponent`, this does not throw on a damaged link.
  return new URLSearchParams(`name=${text ?? ''}`).get('name') || undefined;
}
