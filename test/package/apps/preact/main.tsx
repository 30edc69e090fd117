import { render } from 'preact';
import { Arcade } from './arcade.js';

function show(props: { speed?: number } | null) {
  render(props && <Arcade {...props} />, document.getElementById('app')!);
}

Object.assign(window, { show });
