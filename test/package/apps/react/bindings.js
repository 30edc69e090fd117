import 'arcade-elements';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const root = createRoot(document.getElementById('app'));
window.show = (tag, props) => flushSync(() => root.render(tag && createElement(tag, props)));
