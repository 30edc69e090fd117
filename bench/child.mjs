// The other end of `isolate`.
import { once } from 'node:events';
import { peakMb } from './meters.mjs';

const [{ url, name, args }] = await once(process, 'message');
const figures = await (await import(url))[name](...args);
process.send({ ...figures, 'Peak MB': peakMb() }, () => process.disconnect());
