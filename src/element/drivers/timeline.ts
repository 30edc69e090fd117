const RATES = [1, 2, 4, 0.5];

/** Something to watch and to seek in: a replay in milliseconds, or a solution in moves. */
export interface Reel {
  length: number;
  unit: 'ms' | 'moves';
  /** How far one millisecond of watching goes. */
  perMs(): number;
  /** @param jumped - By seeking, not by watching. */
  show(position: number, jumped: boolean): void;
  close(): void;
}

/** The play head behind the slider. */
export class Timeline {
  readonly reel: Reel;
  position = 0;
  playing = false;
  rate = 1;

  constructor(reel: Reel) {
    this.reel = reel;
  }

  /** Playing from the end starts over. From anywhere else, a solution makes its next move at once. */
  play(): void {
    const rewinds = this.position >= this.reel.length;
    if (rewinds) this.seek(0);
    this.playing = true;
    if (!rewinds && this.reel.unit === 'moves') this.step(1);
  }

  /** Goes back or forward by a move or a second. */
  step(way: number): void {
    this.seek(Math.floor(this.position) + way * (this.reel.unit === 'ms' ? 1000 : 1));
  }

  changeRate(): void {
    this.rate = RATES[(RATES.indexOf(this.rate) + 1) % RATES.length];
  }

  seek(position: number): void {
    this.#moveTo(position, true);
  }

  advance(ms: number): void {
    if (this.playing) this.#moveTo(this.position + ms * this.rate * this.reel.perMs(), false);
  }

  #moveTo(position: number, jumped: boolean): void {
    this.position = Math.max(0, Math.min(this.reel.length, position));
    if (this.position === this.reel.length) this.playing = false;
    this.reel.show(Math.floor(this.position), jumped);
  }
}
