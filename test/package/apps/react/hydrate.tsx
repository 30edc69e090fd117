import { StrictMode, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Puzzle } from './server-rendered.js';

const container = document.getElementById('app')!;

function App() {
  // A parent's effect runs after its child's, so the listener is in place by now.
  useEffect(() => container.classList.add('hydrated'), []);
  return <Puzzle board={container.dataset.board!} />;
}

hydrateRoot(
  container,
  <StrictMode>
    <App />
  </StrictMode>,
);
