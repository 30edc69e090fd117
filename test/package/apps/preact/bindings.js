import 'arcade-elements';
import { h, render } from 'preact';

window.show = (tag, props) => render(tag && h(tag, props), document.getElementById('app'));
