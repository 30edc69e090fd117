import 'arcade-elements/snake-game';
import { Component, CUSTOM_ELEMENTS_SCHEMA, input, signal } from '@angular/core';

@Component({
  selector: 'app-arcade',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <snake-game
      #game
      cols="12"
      [cellSize]="16"
      [speed]="speed()"
      [labels]="{ score: 'Apples' }"
      (game-over)="ended($event.detail.reason)"
    />
    <button (click)="game.restart()">New game</button>
    <output>{{ endings().join(', ') }}</output>
  `,
})
export class Arcade {
  readonly speed = input<number>();
  readonly endings = signal<string[]>([]);

  ended(reason: string) {
    this.endings.update((before) => [...before, reason]);
  }
}
