import 'arcade-elements/snake-game';
import { Component, CUSTOM_ELEMENTS_SCHEMA } from '@angular/core';

// Only `game-score` has a delta.
@Component({
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `<snake-game (game-over)="$event.detail.delta" />`,
})
export class Mistakes {}
