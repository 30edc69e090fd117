// An example configuration. With no `origins`, only pages on localhost may use the server.
export default {
  contests: {
    daily: { game: 'snake-game', options: { rules: 'modern', timeLimit: 60 }, period: 'day', attempts: 3 },
    'lemon-minute': { game: 'snake-game', options: { rules: 'modern', timeLimit: 60 }, period: 'week' },
    sprint: { game: 'tetris-game', options: { rules: 'modern', mode: 'sprint' }, period: 'week' },
    puzzle: { game: 'traffic-jam', options: { difficulty: 'medium' }, period: 'day' },
  },
};
