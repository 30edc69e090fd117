const RATES = [1, 2, 4, 0.5];

/** Something to watch and to seek in: a replay in milliseconds, a solution in moves, or a diagram in pages. */
export interface Seekable {
  length: number;
  unit: 'ms' | 'moves' | 'pages';
  /** How many units pass in one millisecond of watching. */
  unitsPerMs(): number;
  /** @param seeking - The play head jumped there, and did not get there by playing. */
  show(position: number, seeking: boolean): void;
  close(): void;
}

/** The play head behind the slider. */
export class Timeline {
  readonly content: Seekable;
  position = 0;
  playing = false;
  rate = 1;

  constructor(content: Seekable) {
    this.content = content;
  }

  /** Playing from the end starts over. From anywhere else, the next move or page shows at once. */
  play(): void {
    const rewinds = this.position >= this.content.length;
    if (rewinds) this.seek(0);
    this.playing = true;
    if (!rewinds && this.content.unit !== 'ms') this.step(1);
  }

  /** Goes back (-1) or forward (1) by a move, a page or a second. */
  step(direction: number): void {
    this.seek(Math.floor(this.position) + direction * (this.content.unit === 'ms' ? 1000 : 1));
  }

  changeRate(): void {
    this.rate = RATES[(RATES.indexOf(this.rate) + 1) % RATES.length];
  }

  seek(position: number): void {
    this.#moveTo(position, true);
  }

  advance(ms: number): void {
    if (this.playing) this.#moveTo(this.position + ms * this.rate * this.content.unitsPerMs(), false);
  }

  #moveTo(position: number, seeking: boolean): void {
    this.position = Math.max(0, Math.min(this.content.length, position));
    if (this.position === this.content.length) this.playing = false;
    this.content.show(Math.floor(this.position), seeking);
  }
}
