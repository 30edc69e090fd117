import 'arcade-elements';
import { h, render } from 'vue';

window.show = (tag, props) => render(tag && h(tag, props), document.getElementById('app'));
