<script lang="ts">
  import 'arcade-elements/snake-game';
  import 'arcade-elements/svelte';
  import type { SnakeGame } from 'arcade-elements/snake-game';

  let { speed }: { speed?: number } = $props();
  let game: SnakeGame;
  let endings: string[] = $state([]);
</script>

<snake-game
  bind:this={game}
  cols="12"
  cell-size={16}
  {speed}
  labels={{ score: 'Apples' }}
  ongame-over={({ detail }) => endings.push(detail.reason)}
></snake-game>
<button onclick={() => game.restart()}>New game</button>
<output>{endings.join(', ')}</output>
