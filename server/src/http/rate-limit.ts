import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from './api-error.js';

/** Limits how much of something each client may use in a minute. Addresses stay in this process's memory. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory;
  private readonly subject: string;

  /** The subject is what is counted, in the plural, as in "Too many requests". */
  constructor(perMinute: number, subject: string) {
    this.limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
    this.subject = subject;
  }

  /** Counts one use, and rejects with a 429 if the client is past the limit. */
  async take(client: string): Promise<void> {
    try {
      await this.limiter.consume(client);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes ? this.tooMany(refusal) : refusal;
    }
  }

  /** Runs work whose cost is known only afterwards, and counts its milliseconds. It rejects if the client has none left. */
  async spendTime<Value>(client: string, work: () => Value): Promise<Value> {
    const used = await this.limiter.get(client);
    if (used && used.remainingPoints <= 0) throw this.tooMany(used);
    const startMs = performance.now();
    try {
      return work();
    } finally {
      await this.limiter.penalty(client, Math.ceil(performance.now() - startMs));
    }
  }

  private tooMany({ msBeforeNext }: RateLimiterRes): ApiError {
    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    const message = `Too many ${this.subject} from this address. Try again in ${seconds} s`;
    return new ApiError(429, 'too-many-requests', message, { 'Retry-After': String(seconds) });
  }
}
