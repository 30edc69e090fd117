import { existsSync, readFileSync } from 'node:fs';

export function timed(work) {
  const startMs = performance.now();
  const value = work();
  return { value, ms: performance.now() - startMs };
}

/** The value that this share of the samples does not exceed: 0.5 for the median, 1 for the largest. */
export function quantile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const sum = (samples) => samples.reduce((total, sample) => total + sample, 0);

/** The most memory that a process has had resident. Of another process, only Linux tells. */
export function peakMb(pid = process.pid) {
  // On Linux `maxRSS` would not do even for this process, since it starts at the parent's figure.
  const status = `/proc/${pid}/status`;
  if (existsSync(status)) return /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1] / 1024;
  return pid === process.pid ? process.resourceUsage().maxRSS / 1024 : undefined;
}
