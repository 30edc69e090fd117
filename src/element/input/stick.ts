/** A direction begins past one tilt and ends below a smaller one, and another must be clearly stronger to replace it. */
const PRESS_TILT = 0.55;
const RELEASE_TILT = 0.35;
const TURN_MARGIN = 0.4;
/** A trigger passes the centre on its way, but does not stay there for so many polls. */
const CENTRED_POLLS = 15;
/** Chromium reports a hat switch as this axis: eight ways from -1 to 1, and above 1 at rest. */
const HAT_AXIS = 9;

/** Reads one direction from a pad's axes. */
export class Stick {
  /** Up, down, left or right as 0 to 3, or -1. */
  #direction = -1;
  #centredPolls: number[] = [];
  #hasHat = false;

  read({ axes, mapping }: Gamepad): number {
    const pairs = mapping === 'standard' ? [axes] : this.#guessPairs(axes);
    const tilts = [0, 1, 2, 3].map((direction) =>
      Math.max(...pairs.map(([x = 0, y = 0]) => [-y, y, -x, x][direction])),
    );
    const most = Math.max(...tilts);
    if (!(tilts[this.#direction] > Math.max(RELEASE_TILT, most - TURN_MARGIN)))
      this.#direction = most > PRESS_TILT ? tilts.indexOf(most) : -1;
    return this.#direction;
  }

  /** An unknown pad has its stick first and its d-pad last. An axis counts once it has been seen to rest in the centre. */
  #guessPairs(axes: readonly number[]): number[][] {
    const polls = this.#centredPolls;
    const trusted = axes.map((tilt, i) => {
      if (!(polls[i] >= CENTRED_POLLS))
        polls[i] = Math.abs(tilt) < RELEASE_TILT ? (polls[i] ?? CENTRED_POLLS) + 1 : 0;
      return polls[i] >= CENTRED_POLLS ? tilt : 0;
    });
    const hat = axes[HAT_AXIS];
    const angle = ((hat + 1) * 7 * Math.PI) / 8;
    this.#hasHat ||= hat > 1.1;
    if (!this.#hasHat) return [trusted, trusted.slice(-2)];
    return [trusted, hat > 1.1 ? [] : [Math.sin(angle), -Math.cos(angle)]];
  }
}
