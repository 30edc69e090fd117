<script lang="ts">
  import 'arcade-elements/svelte';
</script>

<tetris-game class="wide" mode="sprint" speed="1.5" sound ongame-score={(event) => event.detail.delta}></tetris-game>

<!-- Markup cannot expect an error, so the test looks for one on each line that ends in "wrong". -->
<tetris-game rules="field"></tetris-game> <!-- wrong -->
<traffic-jam wrap></traffic-jam> <!-- wrong -->
<snake-game cell-size="big"></snake-game> <!-- wrong -->
<snake-game ongame-over={(event) => event.detail.delta}></snake-game> <!-- wrong -->
