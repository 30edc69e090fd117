<script setup lang="ts">
import 'arcade-elements/snake-game';
import 'arcade-elements/vue';
import type { SnakeGame } from 'arcade-elements/snake-game';
import { ref, useTemplateRef } from 'vue';

defineProps<{ speed?: number }>();
const game = useTemplateRef<SnakeGame>('game');
const endings = ref<string[]>([]);
</script>

<template>
  <snake-game
    ref="game"
    cols="12"
    :cell-size="16"
    :speed="speed"
    :labels="{ score: 'Apples' }"
    @game-over="endings.push($event.detail.reason)"
  />
  <button @click="game?.restart()">New game</button>
  <output>{{ endings.join(', ') }}</output>
</template>
