import { spawnSync } from 'node:child_process';

/** Windows has no process groups, and would open a window for a detached process. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Ends a process that leads a group, and every process that it or its children have started. */
export function killGroup(pid: number): void {
  if (!HAS_PROCESS_GROUPS) {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}
