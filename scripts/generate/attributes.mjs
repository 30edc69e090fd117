// The manifest's attributes, from the option tables that also validate them.
import { defaultOf } from '../../src/core/options.ts';
import { attributeName } from '../../src/element/settings/settings.ts';

/** A manifest gives defaults as source text. */
const literal = (value) => (typeof value === 'string' ? `'${value}'` : JSON.stringify(value));

/** `default`, and `defaultByRules` for the rule sets under which it is another. */
function defaultsOf(option, { rules }) {
  const under = (name) => literal(defaultOf(option, { rules: name }));
  const usual = under(rules?.fallback);
  const others = rules?.keywords.map((name) => [name, under(name)]).filter(([, text]) => text !== usual);
  return { default: usual, defaultByRules: others?.length ? Object.fromEntries(others) : undefined };
}

/** `min`, `max`, `maxLength`, `keywords`, `defaultByRules` and `live` are additions to the manifest's schema. */
export function describeAttributes(table, fields) {
  return Object.entries(table).map(([fieldName, option]) => {
    const field = fields.find(({ name }) => name === fieldName);
    if (!field?.description) throw new Error(`The option ${fieldName} needs a \`declare\` field with JSDoc.`);
    const { min, max, keywords, live } = option;
    return {
      name: attributeName(fieldName),
      fieldName,
      type: field.type,
      description: field.description,
      ...defaultsOf(option, table),
      // Text has only a `max`, which is its length.
      ...(min === undefined ? { maxLength: max } : { min, max }),
      keywords,
      live,
    };
  });
}
