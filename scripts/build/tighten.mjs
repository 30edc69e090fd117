// Two savings that no minifier can make, since they need to know that nobody else sees our classes and styles.
import { walk } from 'estree-walker';
import MagicString from 'magic-string';

const resultOf = (output) => ({ code: output.toString(), map: output.generateMap({ hires: 'boundary' }) });

/**
 * A Rollup plugin that turns `#private` members into internal ones, which need no `#` and no declaration. Classes that
 * extend another are left alone: the elements are among them, and two classes of one object could share a name.
 */
export function plainMembers() {
  return {
    name: 'plain-members',
    transform(code, id) {
      if (!id.endsWith('.ts') || !code.includes('class ')) return null;
      const output = new MagicString(code);
      walk(this.parse(code), {
        enter(node) {
          if (node.type !== 'ClassDeclaration' || node.superClass) return;
          const privates = node.body.body.filter(({ key }) => key?.type === 'PrivateIdentifier');
          const names = privates.map(({ key }) => key.name);
          walk(node.body, {
            enter({ type, name, value, start, end }) {
              if (type === 'PropertyDefinition' && !value) {
                output.remove(start, end);
                this.skip();
              } else if (type === 'PrivateIdentifier') output.update(start, end, `_$${names.indexOf(name)}`);
            },
          });
        },
      });
      return resultOf(output);
    },
  };
}

/** A Rollup plugin that shortens the private custom properties, `--_name`, alike in all files of a build. */
export function shortCustomProperties() {
  const shortNames = new Map();
  let computed;
  return {
    name: 'short-custom-properties',
    buildEnd() {
      // A name that is put together at run time cannot be followed, so all that begin like it stay.
      const sources = [...this.getModuleIds()].map((id) => this.getModuleInfo(id).code ?? '');
      computed = sources.flatMap((code) => code.match(/--_[\w-]*(?=\$\{|["'] \+)/g) ?? []);
    },
    renderChunk(code) {
      const output = new MagicString(code).replace(/--_[\w-]+/g, (name) => {
        if (computed.some((start) => name.startsWith(start))) return name;
        if (!shortNames.has(name)) shortNames.set(name, `--_${shortNames.size.toString(36)}`);
        return shortNames.get(name);
      });
      return resultOf(output);
    },
  };
}
