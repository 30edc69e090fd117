/** More moves than any generated puzzle takes. */
export const ANY_MOVES = 999;

export const DIFFICULTIES: Record<
  'easy' | 'medium' | 'hard' | 'expert',
  { minMoves: number; maxMoves: number }
> = {
  easy: { minMoves: 4, maxMoves: 8 },
  medium: { minMoves: 9, maxMoves: 15 },
  hard: { minMoves: 16, maxMoves: 24 },
  expert: { minMoves: 25, maxMoves: ANY_MOVES },
};
