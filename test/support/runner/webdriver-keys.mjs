// WebDriver names a key by the character it types on a US keyboard, or by a private-use character:
// https://w3c.github.io/webdriver/#keyboard-actions
const numbered = (prefix, first, last, firstCharacter) =>
  Object.fromEntries(
    Array.from({ length: last - first + 1 }, (_, index) => [
      prefix + (first + index),
      String.fromCharCode(firstCharacter + index),
    ]),
  );

// prettier-ignore
const KEYS = {
  Space: ' ', Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\',
  Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/',
  Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', NumpadEnter: '\uE007', Escape: '\uE00C',
  ShiftLeft: '\uE008', ControlLeft: '\uE009', AltLeft: '\uE00A', MetaLeft: '\uE03D',
  ShiftRight: '\uE050', ControlRight: '\uE051', AltRight: '\uE052', MetaRight: '\uE053',
  PageUp: '\uE00E', PageDown: '\uE00F', End: '\uE010', Home: '\uE011', Insert: '\uE016', Delete: '\uE017',
  ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015',
  ...numbered('Digit', 0, 9, 0x30),
  ...numbered('Numpad', 0, 9, 0xe01a),
  ...numbered('F', 1, 12, 0xe031),
};

/** WebDriver's name for a `KeyboardEvent.code`. */
export function webdriverKey(code) {
  const key = /^Key[A-Z]$/.test(code) ? code.at(-1).toLowerCase() : KEYS[code];
  if (!key) throw new Error(`No key has the code "${code}".`);
  return key;
}
