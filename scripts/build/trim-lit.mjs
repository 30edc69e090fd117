// The elements keep their own settings and adopt their own styles, and subclassing them is not supported. So the CDN
// files can do without Lit's reactive properties, which tree shaking cannot drop, since they are methods.
import { basename } from 'node:path';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';

/** What is left of these methods and functions, by file. The odd names are those in Lit's production build. */
const REMAINS = {
  'reactive-element.js': {
    observedAttributes: '(){return []}',
    createRenderRoot: '(){return this.attachShadow(this.constructor.shadowRootOptions)}',
    requestUpdate: '(){if (!this.isUpdatePending) this._$ES = this._$EP()}',
    update: '(){this._$EM()}',
    performUpdate: `(){
      if (!this.isUpdatePending) return;
      this.renderRoot ??= this.createRenderRoot();
      try { this.willUpdate(); this._$EO?.forEach((it) => it.hostUpdate?.()); this.update(); }
      catch (error) { this._$EM(); throw error; }
      this._$AE();
    }`,
    attributeChangedCallback: '(){}',
    finalize: '(){}',
    _$E_: '(){}', // __saveInstanceProperties
    addInitializer: null,
    createProperty: null,
    finalizeStyles: null,
    getPropertyDescriptor: null,
    getPropertyOptions: null,
    shouldUpdate: null,
    _$Ei: null, // __prepare
    _$Eu: null, // __attributeNameForProperty
    _$ET: null, // __propertyToAttribute
    _$AK: null, // _$attributeToProperty
    C: null, // _$changeProperty
  },
  'lit-html.js': {
    M: '(part, value){return value}', // resolveDirective
  },
  'lit-element.js': {},
};

/** Lit's hooks for polyfills and tools, which also leave globals on the page. */
const HOOKS = /\w\.\w+Support\b|\(\w\.\w+Versions\?\?=\[\]\)\.push\(.+?\)|Symbol\.metadata\?\?=.+?WeakMap/g;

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
      const remains = REMAINS[basename(id)];
      if (!remains) return null;
      const output = new MagicString(code).replace(HOOKS, 'undefined');
      const missing = new Set(Object.keys(remains));
      walk(this.parse(code), {
        enter({ type, key, id, start, end }) {
          const name = type === 'MethodDefinition' ? key : type === 'FunctionDeclaration' && id;
          if (!missing.delete(name.name)) return;
          if (remains[name.name]) output.update(name.end, end, remains[name.name]);
          else output.remove(start, end);
        },
      });
      if (missing.size) this.error(`Lit no longer has ${[...missing].join(', ')}.`);
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  };
}
