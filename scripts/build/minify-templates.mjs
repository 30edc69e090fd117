// Minifies what terser cannot see into: the contents of Lit's `css`, `html` and `svg` templates.
// CSS goes to esbuild, which understands nesting and passes on what it does not know.
import { transformSync } from 'esbuild';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';

/** Stands for a `${}` while a template is handled as one text. CSS reads it as a name. */
const hole = (index) => `__hole${index}__`;
const HOLE = /__hole\d+__/g;

/** Line breaks become one space, never none: between inline elements, that space is visible. */
const joinLines = (text) => text.replace(/[ \t]*\n[ \t\n]*/g, ' ');

/** esbuild leaves the spaces in custom properties alone. Strings are matched first, to be kept. */
const tightenValues = (css) =>
  css.replace(/("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|([,(:]) (?![;}])| (\))/g, '$1$2$3');

function minifyCss(text) {
  const { code, warnings } = transformSync(text, { loader: 'css', minify: true, logLevel: 'silent' });
  // A fragment, such as a lone value, is no style sheet, and esbuild could misread it.
  const understood = warnings.length === 0 && String(code.match(HOLE)) === String(text.match(HOLE));
  return understood ? tightenValues(code.trim()) : joinLines(text);
}

function minifyMarkup(text) {
  if (/<(pre|textarea)\b/.test(text)) return text;
  return joinLines(text.replace(/\n\s*>/g, '>'));
}

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

/** Escapes for use between backticks, and to ASCII, which terser does not do in tagged templates. */
const escapePart = (part) =>
  part
    .replace(/\\|`|\$\{/g, '\\$&')
    .replace(/[^\0-~]/gu, (character) => `\\u{${character.codePointAt(0).toString(16)}}`);

/** The static parts of a template, minified as a whole. */
function minifyParts(quasis, minify) {
  const text = quasis.map(({ value }, index) => (index ? hole(index) : '') + value.cooked).join('');
  return minify(text).split(HOLE).map(escapePart);
}

/** A Rollup plugin. It parses JavaScript, so it goes after the one that strips types. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (!id.endsWith('.ts') || !/\b(css|html|svg)`/.test(code)) return null;
      const output = new MagicString(code);
      walk(this.parse(code), {
        enter({ type, tag, quasi }) {
          const minify = type === 'TaggedTemplateExpression' && MINIFIERS.get(tag.name);
          if (!minify) return;
          const parts = minifyParts(quasi.quasis, minify);
          quasi.quasis.forEach(({ start, end }, index) => {
            if (start < end) output.update(start, end, parts[index]);
          });
        },
      });
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  };
}
