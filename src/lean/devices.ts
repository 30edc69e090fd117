// Keys have QWERTY's names, and only a standard pad's stick is read.
export const layoutVersion = 0;
export const learnKey = (): boolean => false;
export const learnLayout = async (): Promise<void> => {};
export const followLetter = (code: string): string => code;
export const printedOn = (code: string): string => code.replace(/^(Key|Digit)|(?<=.)(Left|Right)$/, '');

export class Stick {
  read({ mapping, axes: [x = 0, y = 0] }: Gamepad): number {
    const tilts = [-y, y, -x, x];
    const most = Math.max(...tilts);
    return mapping === 'standard' && most > 0.55 ? tilts.indexOf(most) : -1;
  }
}
