// gzip finds a repeat only within the last 32 kB, so a bundle shrinks by about 5% when like code stands together.
import { gzipSync } from 'node:zlib';
import { analyze } from 'eslint-scope';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';

const WINDOW_BYTES = 32_000;
/** Code is alike by the runs of characters that it shares. Which length does best varies, so each is tried. */
const RUN_LENGTHS = [4, 5, 6];

const isDeclaration = ({ type }) => /Declarat/.test(type);

/**
 * Functions and classes are written as variables, like most of a bundle. A static member could need its class's name,
 * and a variable cannot have that of a parameter.
 */
function becomesVariable({ type, id, body, generator }, wrapper) {
  if (type === 'ClassDeclaration') return !body.body.some((member) => member.static);
  return type === 'FunctionDeclaration' && !generator && !wrapper.params.some(({ name }) => name === id.name);
}

/** Whether declaring it reads no variable and runs no code. */
function isInert(node) {
  let inert = isDeclaration(node);
  walk(node, {
    enter({ type, computed, static: isStatic }, parent, key) {
      const isName = key === 'id' || (key === 'key' && !parent.computed);
      const runsLater = /Function/.test(type) || (type === 'PropertyDefinition' && !isStatic && !computed);
      if (isName || runsLater) this.skip();
      else if (/Identifier|Call|This|Import/.test(type)) inert = false;
    },
  });
  return inert;
}

/**
 * Gives each piece those that it has to follow. One that is not inert may call all that it can reach.
 * A statement may have any effect, and so stays in its place among those.
 */
function link(pieces, scope) {
  const pieceOf = ({ start }) => pieces.find(({ node }) => node.start <= start && start < node.end);
  for (const { identifiers, references } of scope.variables) {
    const declared = identifiers[0] && pieceOf(identifiers[0]);
    if (declared) for (const { identifier } of references) pieceOf(identifier).uses.add(declared);
  }
  const active = pieces.filter(({ node }) => !isInert(node));
  active.forEach((piece, i) => {
    const reached = new Set(piece.uses);
    for (const { uses } of reached) uses.forEach((used) => reached.add(used));
    const fixed = active.slice(0, i).filter(({ node }) => !isDeclaration(node) || !isDeclaration(piece.node));
    piece.follows = [...reached, ...fixed].filter(
      ({ node }) => node.start < piece.node.start || node.type === 'FunctionDeclaration',
    );
  });
}

/** Gives each piece the runs that it shares with others. */
function findRuns(pieces, code, length) {
  const runs = new Map();
  for (const piece of pieces) {
    const own = new Set();
    for (let at = piece.node.start; at + length <= piece.node.end; at++) {
      const text = code.slice(at, at + length);
      own.add(runs.get(text) ?? runs.set(text, { left: 0, seenAt: -Infinity }).get(text));
    }
    for (const run of own) run.left++;
    piece.runs = [...own];
  }
  for (const piece of pieces) piece.runs = piece.runs.filter(({ left }) => left > 1);
}

/** Takes next whichever piece has the largest share of its runs in the window. A run with few uses left counts for more. */
function byLikeness(pieces) {
  const placed = new Set();
  let position = 0;
  function shareOf({ runs }) {
    let [near, all] = [0, 0.2];
    for (const { left, seenAt } of runs) {
      const weight = 1 / (left + 1);
      all += weight;
      if (position - seenAt < WINDOW_BYTES) near += weight;
    }
    return near / all;
  }
  while (placed.size < pieces.length) {
    const free = pieces.filter((piece) => !placed.has(piece) && piece.follows.every((it) => placed.has(it)));
    const shares = free.map(shareOf);
    const next = free[shares.indexOf(Math.max(...shares))];
    placed.add(next);
    position += next.node.end - next.node.start;
    for (const run of next.runs) {
      run.seenAt = position;
      run.left--;
    }
  }
  return [...placed];
}

function writeAsArrow({ start, id, async, params, body }, output) {
  const [first] = body.body;
  const isBare = params.length === 1 && params[0].type === 'Identifier' && !async;
  const list = params.length ? output.original.slice(params[0].start, params.at(-1).end) : '';
  output.update(start, body.start, `${id.name}=${async ? 'async' : ''}${isBare ? list : `(${list})`}=>`);
  const value = first?.type === 'ReturnStatement' && body.body.length === 1 && first.argument;
  if (!value || value.type === 'SequenceExpression' || output.original[value.start] === '{') return;
  if (/^return ?$/.test(output.original.slice(first.start, value.start)))
    output.remove(body.start, value.start).remove(value.end, body.end);
}

/** The code with the pieces of a block in another order, and neighbouring declarations joined. */
function write(code, { start, end }, pieces, ordered) {
  const output = new MagicString(code);
  pieces.forEach(({ node, keyword }, i) => {
    output.remove(pieces[i - 1]?.node.end ?? start + 1, node.start);
    if (keyword && node.type === 'FunctionDeclaration') writeAsArrow(node, output);
    if (keyword && node.type === 'ClassDeclaration')
      output.update(node.start, node.id.end, `${node.id.name}=class`);
  });
  output.remove(pieces.at(-1).node.end, end).prependRight(end, '}');
  ordered.forEach(({ node, keyword }, i) => {
    if (keyword && keyword !== ordered[i - 1]?.keyword) output.prependRight(node.start, `${keyword} `);
    if (keyword) output.appendLeft(node.end, keyword === ordered[i + 1]?.keyword ? ',' : ';');
    else if (!isDeclaration(node) && code[node.end - 1] !== ';') output.appendLeft(node.end, ';');
    output.move(node.start, node.end, end);
  });
  return output;
}

/** A Rollup plugin, which goes after the minifier. It orders the body of the function that wraps a file. */
export function groupAlike() {
  return {
    name: 'group-alike',
    renderChunk(code) {
      const program = this.parse(code);
      walk(program, { enter: (node) => (node.range = [node.start, node.end]) });
      const { scopes } = analyze(program, { ecmaVersion: 2022, sourceType: 'module' });
      const scope = scopes.find(({ type }) => type === 'function');
      const block = scope.block.body;
      const pieces = block.body.flatMap((statement) =>
        (statement.declarations ?? [statement]).map((node) => ({
          node,
          keyword: becomesVariable(node, scope.block) ? 'let' : statement.kind,
          uses: new Set(),
          follows: [],
        })),
      );
      link(pieces, scope);

      const outputs = RUN_LENGTHS.map((length) => {
        findRuns(pieces, code, length);
        return write(code, block, pieces, byLikeness(pieces));
      });
      const sizes = outputs.map((output) => gzipSync(output.toString(), { level: 9 }).length);
      const best = outputs[sizes.indexOf(Math.min(...sizes))];
      return { code: best.toString(), map: best.generateMap({ hires: 'boundary' }) };
    },
  };
}
