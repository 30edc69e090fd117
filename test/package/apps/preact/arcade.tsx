import 'arcade-elements/preact';
import 'arcade-elements/snake-game';
import type { SnakeGame } from 'arcade-elements/snake-game';
import { useRef, useState } from 'preact/hooks';

export function Arcade({ speed }: { speed?: number }) {
  const game = useRef<SnakeGame>(null);
  const [endings, setEndings] = useState<string[]>([]);
  return (
    <>
      <snake-game
        ref={game}
        cols="12"
        cell-size={16}
        speed={speed}
        labels={{ score: 'Apples' }}
        ongame-over={({ detail }) => setEndings((before) => [...before, detail.reason])}
      />
      <button onClick={() => game.current?.restart()}>New game</button>
      <output>{endings.join(', ')}</output>
    </>
  );
}
