const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

export interface Period {
  /** Such as `2030-01-31`, `2030-W05` or `all`. */
  id: string;
  /** As `toISOString` writes it, or null for a period without an end. */
  endsAt: string | null;
}

type Length = 'day' | 'week' | 'all';

const ID_PATTERNS: Record<Length, RegExp> = { day: /^\d{4}-\d\d-\d\d$/, week: /^\d{4}-W\d\d$/, all: /^all$/ };

export function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    return false;
  }
}

/** An ISO week starts on Monday, and belongs to the year of its Thursday. */
function weekOf(date: Date): string {
  const thursday = new Date(date.getTime() + (4 - (date.getUTCDay() || 7)) * DAY_MS);
  const year = thursday.getUTCFullYear();
  const week = 1 + Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY_MS));
  return `${year}-W${String(week).padStart(2, '0')}`;
}

/** Divides time into a contest's periods. */
export class Calendar {
  readonly #length: Length;
  readonly #format: Intl.DateTimeFormat;
  #latest?: { period: Period; fromMs: number; untilMs: number };

  constructor(length: Length, timeZone: string) {
    this.#length = length;
    this.#format = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
    });
  }

  periodAt(ms: number): Period {
    if (this.#length === 'all') return { id: 'all', endsAt: null };
    if (!this.#latest || ms < this.#latest.fromMs || ms >= this.#latest.untilMs) {
      const id = this.#idOf(this.#dateAt(ms));
      const untilMs = this.#findEnd(id, ms);
      this.#latest = { period: { id, endsAt: new Date(untilMs).toISOString() }, fromMs: ms, untilMs };
    }
    return this.#latest.period;
  }

  /** The id of the period before the one that holds this time. */
  previousAt(ms: number): string {
    if (this.#length === 'all') return 'none';
    const days = this.#length === 'day' ? 1 : 7;
    return this.#idOf(new Date(this.#dateAt(ms).getTime() - days * DAY_MS));
  }

  /** Whether this could be a period's id, also from before a change of the configuration. */
  static isId(text: string): boolean {
    return Object.values(ID_PATTERNS).some((pattern) => pattern.test(text));
  }

  /** The local date, as that date's midnight in UTC. */
  #dateAt(ms: number): Date {
    const parts = Object.fromEntries(
      this.#format.formatToParts(ms).map(({ type, value }) => [type, Number(value)]),
    );
    return new Date(Date.UTC(parts.year, parts.month - 1, parts.day));
  }

  #idOf(date: Date): string {
    return this.#length === 'day' ? date.toISOString().slice(0, 10) : weekOf(date);
  }

  /** A day may have 23 or 25 hours, and may lack its midnight, so the first minute of the next period is searched for. */
  #findEnd(id: string, ms: number): number {
    let inside = Math.floor(ms / MINUTE_MS);
    let outside = inside + (8 * DAY_MS) / MINUTE_MS;
    while (outside - inside > 1) {
      const middle = Math.floor((inside + outside) / 2);
      if (this.#idOf(this.#dateAt(middle * MINUTE_MS)) === id) inside = middle;
      else outside = middle;
    }
    return outside * MINUTE_MS;
  }
}
