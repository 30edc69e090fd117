// The folder in which a tournament keeps its games.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Recording } from '../../core/recording.js';
import { InputError } from '../command.js';
import { systemCause } from '../files.js';
import type { Entrant, Pairing } from './types.js';

function freeName(): string {
  let number = 1;
  while (existsSync(`tournament-${number}`)) number++;
  return `tournament-${number}`;
}

function shortName({ name }: Entrant): string {
  const words = name.replace(/^https?:|\.[cm]?js$/gi, '').match(/[\p{L}\p{N}]+/gu) ?? ['bot'];
  return words.join('-').slice(-30).replace(/^-/, '');
}

export class RecordingFolder {
  readonly path: string;
  #digits: number;

  /** It has to be new or empty, so that no earlier game is overwritten or taken for one of these. */
  constructor(path: string | undefined, games: number) {
    this.path = path ?? freeName();
    this.#digits = String(games).length;
    try {
      mkdirSync(this.path, { recursive: true });
      if (readdirSync(this.path).length) throw new Error('The folder is not empty. Choose another --out');
    } catch (error) {
      throw new InputError(`${this.path}: ${systemCause(error)}`);
    }
  }

  /** Returns the path of the file. */
  save({ number, entrants }: Pairing, recording: Recording): string {
    const name = `${String(number).padStart(this.#digits, '0')}-${entrants.map(shortName).join('-vs-')}.json`;
    const file = join(this.path, name);
    try {
      writeFileSync(file, `${JSON.stringify(recording)}\n`);
    } catch (error) {
      throw new InputError(`${file}: ${systemCause(error)}`);
    }
    return file;
  }
}
