// Tells the kinds of bot apart by how they are named.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { quote } from '../../core/errors.js';
import { skillOption } from '../../core/options.js';
import { InputError } from '../command.js';
import type { Entrant, Settings } from './types.js';

function readEntrant(name: string, game: Settings['game']): Entrant {
  const skill = skillOption.read(name).value;
  if (skill) return { name, kind: 'skill', skill };

  if (/^https?:\/\//i.test(name)) {
    if (game !== 'snake-game') throw new InputError(`${name}: A Battlesnake server can only play Snake`);
    if (!URL.canParse(name)) throw new InputError(`${name}: The URL is malformed`);
    return { name, kind: 'url', url: name };
  }

  const isFile = existsSync(name);
  // With a space it may be a command, such as `node bot.js`.
  if (/\.[cm]?js$/i.test(name) && (isFile || !/\s/.test(name))) {
    if (!isFile) throw new InputError(`${name}: No such file or directory`);
    return { name, kind: 'module', path: resolve(name) };
  }

  if (game === 'tetris-game' && name.trim()) {
    // A student chose the name of the file, so no shell gets to read it.
    return { name, kind: 'command', command: isFile ? resolve(name) : name, shell: !isFile };
  }
  const other = game === 'snake-game' ? 'a URL that starts with http' : 'a command';
  const skills = skillOption.keywords!.join(', ');
  throw new InputError(`A bot must be ${skills}, a JavaScript file or ${other}, not ${quote(name)}`);
}

/** A bot that is named twice plays twice, under numbered names. */
export function readEntrants(names: string[], game: Settings['game']): Entrant[] {
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return { ...readEntrant(name, game), name: earlier ? `${name} (${earlier + 1})` : name };
  });
}
