import { defineRules, Match } from 'arcade-elements/core';
import { checkRules } from 'arcade-elements/testing';
import { typeOf } from './same.js';

const counter = defineRules({
  name: 'counter-game',
  actions: ['add'],
  init: () => ({ count: 0 }),
  input(state) {
    state.count++;
    return true;
  },
  score: (state) => state.count,
  ending: (state) => (state.count === 3 ? { won: true, reason: 'counted' } : null),
});

const match = new Match(counter, { seed: 'a' });
typeOf(match.state.count).is<number>(true);
match.input('add');
// @ts-expect-error The game has no such action.
match.input('subtract');
checkRules(counter);
