/** A canvas's red, green, blue and alpha values, from a point of the viewport on. Sizes are in its own pixels. */
export function pixelsAt(canvas, [x, y], width = 1, height = 1) {
  const box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width;
  return canvas.getContext('2d').getImageData((x - box.x) * scale, (y - box.y) * scale, width, height).data;
}
