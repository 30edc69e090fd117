// The elements keep their own settings and adopt their own styles, and subclassing them is not supported. So the CDN
// files can do without Lit's reactive properties, which tree shaking cannot drop, since they are methods.
import { walk } from 'estree-walker';
import MagicString from 'magic-string';

/** What is left of each method of `ReactiveElement`. The odd names are those in Lit's production build. */
const BODIES = {
  observedAttributes: 'return []',
  getPropertyOptions: 'return {}',
  addInitializer: '',
  createProperty: '',
  getPropertyDescriptor: '',
  finalize: '',
  finalizeStyles: '',
  createRenderRoot: 'return this.attachShadow(this.constructor.shadowRootOptions)',
  attributeChangedCallback: '',
  _$Ei: '', // __prepare
  _$Eu: '', // __attributeNameForProperty
  _$E_: '', // __saveInstanceProperties
  _$ET: '', // __propertyToAttribute
  _$AK: '', // _$attributeToProperty
  C: '', // _$changeProperty
};

/** All that the elements use of Lit's `css`, whose templates here have no values in them. */
const CSS_TAG = `export const CSSResult = null, unsafeCSS = null, adoptStyles = null, getCompatibleStyle = null;
  export const supportsAdoptingStyleSheets = true;
  export function css([cssText]) {
    let sheet;
    return { cssText, get styleSheet() { sheet || (sheet = new CSSStyleSheet()).replaceSync(cssText); return sheet; } };
  }`;

/** A Rollup plugin. It fails if an upgrade of Lit has renamed a method. */
export function trimLit() {
  return {
    name: 'trim-lit',
    transform(code, id) {
      if (id.endsWith('css-tag.js')) return { code: CSS_TAG, map: { mappings: '' } };
      if (!/[\\/]reactive-element\.js$/.test(id)) return null;
      const output = new MagicString(code);
      const missing = new Set(Object.keys(BODIES));
      walk(this.parse(code), {
        enter({ type, key, value }) {
          if (type === 'MethodDefinition' && missing.delete(key.name))
            output.update(value.start, value.end, `(){${BODIES[key.name]}}`);
        },
      });
      if (missing.size) this.error(`Lit no longer has ${[...missing].join(', ')}.`);
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  };
}
