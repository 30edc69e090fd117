// Turns the games' CSS colours into those that any program can read. Word processors and converters know less than browsers.
import type { Colors } from '../element/canvas/palette.js';
import type { Attributes } from './markup.js';
import type { SvgOptions } from './options.js';

/** What a browser would compute for each colour, on a page that sets none. */
export function resolveColors(table: Colors, theme: SvgOptions['theme']): Record<string, string> {
  const resolve = (entry: Colors[string]): string => {
    const [normal, , printed] = typeof entry === 'string' ? [entry] : entry;
    return (theme === 'print' ? (printed ?? normal) : normal)
      .replace(/^var\([\w-]+, (.*)\)$/, '$1')
      .replace(/^light-dark\((.*), (.*)\)$/, theme === 'dark' ? '$2' : '$1')
      .replace('transparent', 'rgba(0, 0, 0, 0)');
  };
  return Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, resolve(entry)]));
}

/** By the formulas of CSS Color 4. A channel that is out of range is clipped. */
function oklchToHex(lightness: number, chroma: number, degrees: number): string {
  const a = chroma * Math.cos((degrees * Math.PI) / 180);
  const b = chroma * Math.sin((degrees * Math.PI) / 180);
  const long = (lightness + 0.3963378 * a + 0.2158038 * b) ** 3;
  const medium = (lightness - 0.1055613 * a - 0.0638542 * b) ** 3;
  const short = (lightness - 0.0894842 * a - 1.2914855 * b) ** 3;
  const channels = [
    4.0767417 * long - 3.3077116 * medium + 0.2309699 * short,
    -1.268438 * long + 2.6097574 * medium - 0.3413194 * short,
    -0.0041961 * long - 0.7034186 * medium + 1.7076147 * short,
  ].map((linear) => {
    const share = linear < 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
    return Math.round(255 * Math.min(1, Math.max(0, share)));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export function colorAttributes(name: 'fill' | 'stroke', color: string): Attributes {
  const oklch = /^oklch\((\S+) (\S+) (\S+)\)$/.exec(color);
  if (oklch) return { [name]: oklchToHex(Number(oklch[1]), Number(oklch[2]), Number(oklch[3])) };
  const [, opaque, alpha] = /^(#\w{6})(\w\w)$/.exec(color) ?? [];
  return opaque ? { [name]: opaque, [`${name}-opacity`]: parseInt(alpha, 16) / 255 } : { [name]: color };
}
