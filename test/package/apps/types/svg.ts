import { drawSvg, type SvgOptions } from 'arcade-elements/svg';
import { typeOf } from './same.js';

const options: SvgOptions = { theme: 'print', showIds: true };
typeOf(drawSvg('', options)).is<string>(true);
// @ts-expect-error There is no such theme.
drawSvg('', { theme: 'blue' });
