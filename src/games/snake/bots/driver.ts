import { shallowCopy, type Bot } from '../../../core.js';
import { opposite, type Direction } from '../rules/direction.js';
import type { SnakeEngine } from '../rules/engine.js';

/** Chooses a snake's moves. It is asked at most once a tick. */
export interface Pilot {
  choose(): Direction;
  clone(engine: SnakeEngine): Pilot;
}

/** Taps what a pilot chooses for one side: right after each tick, and again if a pause drops the turn. */
export class SnakeBot implements Bot<Direction, SnakeEngine> {
  private chosenStep = -1;
  private arrow: Direction = 'down';

  constructor(
    private engine: SnakeEngine,
    private readonly sideIndex: number,
    private pilot: Pilot,
  ) {}

  get dueMs(): number {
    const { sides, steps } = this.engine;
    const { turns, direction } = sides[this.sideIndex];
    // A bot that takes over in the middle of a game may find this tick's arrow pressed already.
    const hasArrow = steps ? turns.length > 0 : !!direction;
    return !hasArrow && (this.chosenStep < steps || this.mustTap) ? 0 : Infinity;
  }

  decide(): Direction | null {
    const { steps } = this.engine;
    if (this.chosenStep < steps) this.arrow = this.pilot.choose();
    this.chosenStep = steps;
    return this.mustTap ? this.arrow : null;
  }

  clone({ liveState }: { liveState: SnakeEngine }): SnakeBot {
    const copy = shallowCopy(this);
    copy.engine = liveState;
    copy.pilot = this.pilot.clone(liveState);
    return copy;
  }

  private get mustTap(): boolean {
    const { direction, facing } = this.engine.sides[this.sideIndex];
    return !direction || (this.arrow !== facing && this.arrow !== opposite(facing));
  }
}
