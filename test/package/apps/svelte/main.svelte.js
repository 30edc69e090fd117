/* global $state */
import { flushSync, mount, unmount } from 'svelte';
import Arcade from './Arcade.svelte';

const props = $state({});
let app = null;

window.show = async (given) => {
  if (given) {
    props.speed = given.speed;
    app ??= mount(Arcade, { target: document.getElementById('app'), props });
    flushSync();
  } else {
    await unmount(app);
    app = null;
  }
};
