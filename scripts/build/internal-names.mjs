// Finds the property names that nothing outside the bundle can see, so that the build may shorten them.
// A name is renamed everywhere or nowhere, so one doubtful use anywhere in `src` keeps it.
import ts from 'typescript';

const READS_KEYS = /^(Object\.(keys|entries|hasOwn)|JSON\.stringify|structuredClone)$/;
const TAKES_KEY = /^(Object|Reflect)\./;
const UNKNOWN =
  ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive | ts.TypeFlags.TypeVariable;
/** The language calls these itself. */
const PROTOCOLS = ['constructor', 'then', 'next', 'return', 'toJSON', 'toString', 'valueOf', 'handleEvent'];

const isOurs = (node) => !node.getSourceFile().isDeclarationFile;
const isHidden = (node) => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');
const variantsOf = (type) => (type.isUnion() ? type.types : [type]);
const isAssigned = (node) => node.parent.left === node && ts.isAssignmentExpression(node.parent);
const isNamed = (symbol) => !!symbol?.declarations?.length && symbol.declarations.every(isOurs);

/** Whether it is a value that goes somewhere with its properties. Taking it apart on the spot does not count. */
const carriesNames = (node) =>
  ts.isExpression(node) &&
  !ts.isLiteralExpression(node) &&
  !ts.isFunctionLike(node) &&
  node.properties?.length !== 0 &&
  !(ts.isVariableDeclaration(node.parent) && !node.parent.type);

/** The names in these declarations or types, and in all that they mention, as far as it would be published. */
function namesIn(checker, nodes) {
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
  nodes.forEach(visit);
  return names;
}

/** Gives the internal names, and all the others. */
export function findInternalNames(entryFile) {
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entryFile)));
  const keepNamesIn = (nodes) => namesIn(checker, nodes).forEach((name) => kept.add(name));
  const kept = new Set(PROTOCOLS);
  const [written, read] = [new Set(), new Set()];
  const escaped = new Set();

  function typeOf(node) {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(node));
    return type.isThisType ? type.getConstraint() : type;
  }
  const propertiesOf = (type) => variantsOf(type).flatMap((it) => it.getProperties());
  const keepAll = (type) => propertiesOf(type).forEach(({ name }) => kept.add(name));
  const isList = (type) => checker.isArrayType(type) || checker.isTupleType(type);
  /** The properties of that name, in any variant of a type. */
  const lookUp = (type, name) =>
    variantsOf(type).flatMap((it) => checker.getApparentType(it).getProperty(name) ?? []);
  /** Whether the property is declared, and only in `src`: not by the platform or Lit, nor as any key of a table. */
  const declares = (type, name) => lookUp(type, name).length > 0 && lookUp(type, name).every(isNamed);
  const acts = (type) => type.getCallSignatures().length > 0 || type.symbol?.flags & ts.SymbolFlags.Class;
  /** The browser and Lit call the members of such a class by name. */
  const extendsForeign = (type) =>
    (checker.getBaseTypes(type.target ?? type) ?? []).some(
      (base) => !isNamed(base.symbol) || extendsForeign(base),
    );
  const isForeign = (type) => !isList(type) && type.getProperties().some((member) => !isNamed(member));
  /** Past such a type the checker loses sight of a value, which may be stored, read by key or handed to the browser. */
  const isLoose = (type) =>
    variantsOf(type).some((it) => {
      const items = checker.getIndexInfosOfType(it).map((index) => index.type);
      if (it.flags & UNKNOWN || items.some((item) => item.flags & UNKNOWN)) return true;
      if (!(it.flags & ts.TypeFlags.Object) || items.length || acts(it)) return false;
      return it.getProperties().every(({ declarations }) => declarations?.some((node) => !isOurs(node)));
    });

  /** Keeps the names in plain data, at any depth. An object with methods cannot be stored, so it ends there. */
  function keepData(type) {
    for (const it of variantsOf(type)) {
      if (escaped.has(it) || !(it.flags & ts.TypeFlags.StructuredType) || acts(it)) continue;
      escaped.add(it);
      const values = checker.getIndexInfosOfType(it).map((index) => index.type);
      const members = isList(it) ? [] : it.getProperties().map((member) => checker.getTypeOfSymbol(member));
      if (members.flatMap(variantsOf).some(acts)) continue;
      if (!isList(it)) keepAll(it);
      [...values, ...members].forEach(keepData);
    }
  }

  /** A value is passed, returned, assigned or cast. */
  function flow(from, to) {
    if (isLoose(to)) keepData(from);
    if (isLoose(from)) keepData(to);
    if (variantsOf(to).some((it) => it.getStringIndexType())) keepAll(from);
  }

  function useMembers(members, used, isInternal) {
    for (const { name } of members) {
      if (name && ts.isIdentifier(name) && !kept.has(name.text))
        (isInternal(name.text) ? used : kept).add(name.text);
    }
  }

  function visitCall(call) {
    const callee = call.expression.getText();
    const [first, ...rest] = call.arguments;
    if (callee === 'import') return keepAll(checker.getAwaitedType(typeOf(call)));
    if (READS_KEYS.test(callee)) keepAll(typeOf(first));
    if (callee === 'Object.assign') {
      for (const { name } of rest.map(typeOf).flatMap(propertiesOf))
        if (!lookUp(typeOf(first), name).every(isNamed) || typeOf(first).getStringIndexType()) kept.add(name);
    }
    // Inside a generic function, a value's type is unknown and a string may be one of its keys.
    const declaration = checker.getResolvedSignature(call)?.declaration;
    const isGeneric = declaration?.typeParameters && isOurs(declaration);
    if (isGeneric) [call, ...call.arguments].map(typeOf).forEach(keepData);
    if (isGeneric || TAKES_KEY.test(callee)) call.arguments.forEach(keepLiterals);
  }

  function keepLiterals(node) {
    for (const it of variantsOf(typeOf(node))) if (it.isStringLiteral()) kept.add(it.value);
  }

  function visit(node) {
    if (ts.isPropertyAccessExpression(node)) {
      useMembers([node], isAssigned(node) ? written : read, (name) =>
        declares(typeOf(node.expression), name),
      );
    } else if (ts.isObjectBindingPattern(node)) {
      const members = node.elements
        .filter((it) => !it.dotDotDotToken)
        .map((it) => ({ name: it.propertyName ?? it.name }));
      useMembers(members, read, (name) => declares(typeOf(node), name));
    } else if (ts.isClassLike(node)) {
      useMembers(node.members, written, () => !extendsForeign(checker.getDeclaredTypeOfSymbol(node.symbol)));
    } else if (ts.isObjectLiteralExpression(node)) {
      const wanted = checker.getContextualType(node);
      useMembers(
        node.properties,
        written,
        (name) => !wanted || declares(checker.getNonNullableType(wanted), name),
      );
    } else if (ts.isElementAccessExpression(node)) {
      const isKnown = (key) => key.isStringLiteral() || key.flags & ts.TypeFlags.NumberLike;
      keepLiterals(node.argumentExpression);
      if (!variantsOf(typeOf(node.argumentExpression)).every(isKnown)) keepAll(typeOf(node.expression));
    } else if (ts.isComputedPropertyName(node)) keepLiterals(node.expression);
    else if (ts.isStringLiteral(node) && node.parent.name === node) kept.add(node.text);
    else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword) {
      keepLiterals(node.left);
      if (!ts.isStringLiteral(node.left)) keepAll(typeOf(node.right));
    } else if (ts.isForInStatement(node)) keepAll(typeOf(node.expression));
    else if (ts.isNamespaceImport(node)) keepAll(typeOf(node.name));
    else if (ts.isCallExpression(node)) visitCall(node);

    // Types of our own for what the browser makes.
    if (ts.isStatement(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient)
      keepNamesIn([node]);
    if (ts.isAsExpression(node) && isForeign(typeOf(ts.skipOuterExpressions(node)))) keepNamesIn([node.type]);

    if (carriesNames(node)) {
      const wanted = checker.getContextualType(node);
      if (wanted) flow(typeOf(node), checker.getNonNullableType(wanted));
    }
    if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
  }
  keepNamesIn(exported.flatMap(({ declarations }) => declarations));
  program.getSourceFiles().filter(isOurs).forEach(visit);

  // What we only write, something else reads, and the other way round.
  const internal = [...written].filter((name) => read.has(name) && !kept.has(name));
  return {
    internal,
    kept: [...new Set([...kept, ...written, ...read])].filter(
      (name) => !internal.includes(name) && !name.startsWith('_$'),
    ),
  };
}
