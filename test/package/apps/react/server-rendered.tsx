import 'arcade-elements/react';
import 'arcade-elements/traffic-jam';
import type { GameEventMap, TrafficJam } from 'arcade-elements/traffic-jam';
import { useEffect, useRef, useState } from 'react';

export function Puzzle({ board }: { board: string }) {
  const game = useRef<TrafficJam>(null);
  const [moves, setMoves] = useState<number>();
  useEffect(() => {
    const element = game.current;
    const solved = (event: GameEventMap['game-over']) => setMoves(event.detail.score);
    element?.addEventListener('game-over', solved);
    return () => element?.removeEventListener('game-over', solved);
  }, []);
  return (
    <>
      <traffic-jam ref={game} board={board} cell-size="40" show-ids labels='{"moves": "Slides"}' />
      <output>{moves ? `Solved in ${moves}` : 'Unsolved'}</output>
    </>
  );
}
