import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Arcade } from './arcade.js';

const root = createRoot(document.getElementById('app')!);

function show(props: { speed?: number } | null) {
  flushSync(() => root.render(<StrictMode>{props && <Arcade {...props} />}</StrictMode>));
}

Object.assign(window, { show });
