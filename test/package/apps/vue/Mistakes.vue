<script setup lang="ts">
import 'arcade-elements/vue';
</script>

<template>
  <tetris-game class="wide" mode="sprint" speed="1.5" sound @game-score="$event.detail.delta.toFixed()" />

  <!-- @vue-expect-error Tetris has no such rule set. -->
  <tetris-game rules="field" />
  <!-- @vue-expect-error It is no number. -->
  <snake-game cell-size="big" />
  <!-- @vue-expect-error Only `game-score` has a delta. -->
  <snake-game @game-over="$event.detail.delta" />
</template>
