import { createApp, h, nextTick, shallowRef } from 'vue';
import Arcade from './Arcade.vue';

const props = shallowRef(null);
createApp(() => props.value && h(Arcade, props.value)).mount('#app');

window.show = (given) => {
  props.value = given;
  return nextTick();
};
