// Finds the property names that nothing outside the bundle can see, so that the build may shorten them.
// A name is renamed everywhere or nowhere, so one doubtful use anywhere in `src` keeps it.
import ts from 'typescript';

const READS_KEYS = /^(Object\.(keys|entries|hasOwn)|JSON\.stringify|structuredClone)$/;
/** The language calls these itself. */
const PROTOCOLS = ['constructor', 'then', 'next', 'return', 'toJSON', 'toString', 'valueOf', 'handleEvent'];

const isOurs = (node) => !node.getSourceFile().isDeclarationFile;
const isHidden = (node) => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');
const variantsOf = (type) => (type.isUnion() ? type.types : [type]);
const isNamed = (symbol) => !!symbol?.declarations?.length && symbol.declarations.every(isOurs);

/** The names in the types that an entry exports, and in all the types that those mention. */
function publishedNames(checker, entry) {
  const names = new Set();
  const seen = new Set();
  function follow(symbol) {
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    target?.declarations?.filter(isOurs).forEach(visit);
  }
  function visit(node) {
    if (seen.has(node) || ts.isBlock(node) || isHidden(node)) return;
    if (node.name && ts.isPrivateIdentifier(node.name)) return;
    seen.add(node);
    if (!ts.isIdentifier(node)) return ts.forEachChild(node, visit);
    if (!ts.isParameter(node.parent)) names.add(node.text);
    follow(checker.getSymbolAtLocation(node));
  }
  checker.getExportsOfModule(checker.getSymbolAtLocation(entry)).forEach(follow);
  return names;
}

/** Gives the internal names, the most used first, and the set of all others. */
function findInternalNames(entryFile) {
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const kept = new Set([...PROTOCOLS, ...publishedNames(checker, program.getSourceFile(entryFile))]);
  const uses = new Map();

  const typeOf = (node) => checker.getNonNullableType(checker.getTypeAtLocation(node));
  const use = (name, internal) => (internal ? uses.set(name, (uses.get(name) ?? 0) + 1) : kept.add(name));
  const keepAll = (type) =>
    variantsOf(type).forEach((it) => it.getProperties().forEach(({ name }) => kept.add(name)));
  /** Whether the property is declared, and only in `src`: not by the platform or Lit, nor as any key of a table. */
  function declares(type, name) {
    const found = variantsOf(type).flatMap((it) => checker.getApparentType(it).getProperty(name) ?? []);
    return found.length > 0 && found.every(isNamed);
  }
  /** An object without a function or an instance of ours in it could be stored, or handed to a page, as JSON. */
  const isData = (type) =>
    !type
      .getProperties()
      .flatMap((property) => variantsOf(checker.getTypeOfSymbol(property)))
      .some(
        (it) =>
          it.getCallSignatures().length || (it.symbol?.flags & ts.SymbolFlags.Class && isNamed(it.symbol)),
      );
  /** The browser and Lit call the members of such a class by name. */
  const extendsForeign = (type) =>
    (checker.getBaseTypes(type.target ?? type) ?? []).some(
      (base) => !isNamed(base.symbol) || extendsForeign(base),
    );

  function useMembers(members, isInternal) {
    for (const { name } of members) if (name && ts.isIdentifier(name) && !kept.has(name.text)) use(name.text, isInternal(name.text));
  }

  function visit(node) {
    if (ts.isStringLiteralLike(node)) {
      if (!ts.isLiteralTypeNode(node.parent)) kept.add(node.text);
    } else if (ts.isPropertyAccessExpression(node)) {
      useMembers([node], (name) => declares(typeOf(node.expression), name));
    } else if (ts.isObjectBindingPattern(node)) {
      const members = node.elements
        .filter((it) => !it.dotDotDotToken)
        .map((it) => ({ name: it.propertyName ?? it.name }));
      useMembers(members, (name) => declares(typeOf(node), name));
    } else if (ts.isClassLike(node)) {
      const foreign = extendsForeign(checker.getDeclaredTypeOfSymbol(node.symbol));
      useMembers(node.members, () => !foreign);
    } else if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) {
      const data = isData(typeOf(node));
      useMembers(node.members, () => !data);
    } else if (ts.isObjectLiteralExpression(node)) {
      const wanted = checker.getContextualType(node);
      if (wanted) useMembers(node.properties, (name) => declares(checker.getNonNullableType(wanted), name));
      else useMembers(node.properties, () => !isData(typeOf(node)));
    } else if (ts.isElementAccessExpression(node)) {
      for (const key of variantsOf(typeOf(node.argumentExpression))) {
        if (key.isStringLiteral()) kept.add(key.value);
        else if (!(key.flags & ts.TypeFlags.NumberLike)) keepAll(typeOf(node.expression));
      }
    } else if (ts.isForInStatement(node)) {
      keepAll(typeOf(node.expression));
    } else if (ts.isAsExpression(node) || ts.isNamespaceImport(node)) {
      // Cast to a table, an object may be read by any key. A module's exports keep their names.
      if (!node.expression) keepAll(typeOf(node.name));
      else if (typeOf(node).getStringIndexType()) keepAll(typeOf(node.expression));
    } else if (ts.isCallExpression(node) && READS_KEYS.test(node.expression.getText())) {
      keepAll(typeOf(node.arguments[0]));
    } else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      keepAll(checker.getAwaitedType(typeOf(node)));
    }
    ts.forEachChild(node, visit);
  }
  program.getSourceFiles().filter(isOurs).forEach(visit);

  const internal = [...uses.keys()].filter((name) => !kept.has(name));
  return { internal: internal.sort((a, b) => uses.get(b) - uses.get(a)), kept };
}

/** The most common in code first, which suits gzip. */
const LETTERS = [...'etnirsoahlcdufpmgvbwkzjqETNIRSOAHLCDUFPMGVBWKZJQXY'];

/** The options with which esbuild gives each internal name the same short one in every file. */
export function shortNames(entryFile) {
  const { internal, kept } = findInternalNames(entryFile);
  const pairs = LETTERS.flatMap((second) => LETTERS.map((first) => first + second));
  const free = [...LETTERS, ...pairs].filter((name) => !kept.has(name));
  return {
    mangleProps: new RegExp(`^(${internal.join('|')})$`),
    mangleCache: Object.fromEntries(internal.map((name, rank) => [name, free[rank]])),
  };
}
