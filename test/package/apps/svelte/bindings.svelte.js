/* global $state */
import 'arcade-elements';
import { flushSync, mount } from 'svelte';
// The test writes this file from the manifest.
import Bindings from './Bindings.svelte';

const shown = $state({ tag: null, props: {}, spelling: '' });
mount(Bindings, { target: document.getElementById('app'), props: shown });

window.show = (tag, props = {}, spelling) => {
  Object.assign(shown, { tag, props, spelling });
  flushSync();
};
