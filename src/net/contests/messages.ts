// What the server answers. docs/server.md describes each route.

export interface ContestInfo {
  game: string;
  options: Record<string, unknown>;
  period: { id: string; endsAt: string | null };
  ranking: 'highest' | 'lowest' | 'fastest';
  name: string | null;
  /** Null without a limit. */
  attemptsLeft: number | null;
}

export interface Ticket extends Pick<ContestInfo, 'options' | 'name' | 'attemptsLeft'> {
  ticket: string;
}

export interface EntryAnswer {
  id: string;
  score: number;
  rank: number | null;
  reason?: string;
  improved?: false;
}

export interface Standing {
  id: string;
  rank: number;
  name: string | null;
  score: number;
  durationMs: number;
}

export interface Board {
  total: number;
  entries: Standing[];
  /** The best of the player who asked. */
  own?: Standing | null;
}
