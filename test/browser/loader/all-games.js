// Stands in for arcade-elements.js under `LOADER=1`. The heavy modules still come on first use.
await import(`${document.querySelector('meta[name="cdn-url"]').content}loader.js`);

for (const tag of ['snake-game', 'tetris-game', 'traffic-jam']) {
  const game = document.body.appendChild(document.createElement(tag));
  await customElements.whenDefined(tag);
  game.remove();
}
