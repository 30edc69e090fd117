// Breadth-first search with no tricks, and no code in common with the solver, to hold the solver against.
// A position is each vehicle's coordinate along its axis, as one character a vehicle.

function positionOf({ vehicles }) {
  return String.fromCharCode(...vehicles.map((vehicle) => vehicle[vehicle.axis]));
}

export function puzzleAt(puzzle, position) {
  return {
    ...puzzle,
    vehicles: puzzle.vehicles.map((it, i) => ({ ...it, [it.axis]: position.charCodeAt(i) })),
  };
}

function isSolved({ cols, rows, exit, vehicles: [red] }, position) {
  return (
    position.charCodeAt(0) === { left: 0, top: 0, right: cols - red.length, bottom: rows - red.length }[exit]
  );
}

/** Every position one move or step away, with the vehicle and the direction that lead there. */
export function neighboursOf({ cols, rows, vehicles, walls }, position, metric) {
  const cellOf = ({ x, y, axis }, along) => (axis === 'x' ? y * cols + along : along * cols + x);
  const taken = new Array(cols * rows).fill(false);
  for (const { x, y } of walls) taken[y * cols + x] = true;
  vehicles.forEach((vehicle, index) => {
    for (let i = 0; i < vehicle.length; i++) taken[cellOf(vehicle, position.charCodeAt(index) + i)] = true;
  });
  const neighbours = [];
  vehicles.forEach((vehicle, index) => {
    const side = vehicle.axis === 'x' ? cols : rows;
    for (const sign of [-1, 1]) {
      for (let to = position.charCodeAt(index) + sign; to >= 0 && to + vehicle.length <= side; to += sign) {
        if (taken[cellOf(vehicle, sign > 0 ? to + vehicle.length - 1 : to)]) break;
        const next = position.slice(0, index) + String.fromCharCode(to) + position.slice(index + 1);
        neighbours.push({ position: next, index, sign });
        if (metric === 'steps') break;
      }
    }
  });
  return neighbours;
}

/** Yields `[position, distance]`, nearest first. */
function* walk(puzzle, starts, metric) {
  const distances = new Map(starts.map((position) => [position, 0]));
  // A Map's iterator also visits what is added on the way, so the Map is the queue.
  for (const [position, distance] of distances) {
    yield [position, distance];
    for (const next of neighboursOf(puzzle, position, metric)) {
      if (!distances.has(next.position)) distances.set(next.position, distance + 1);
    }
  }
}

/** The fewest moves or steps, or null if there is no solution. */
export function plainSolve(puzzle, metric = 'moves') {
  for (const [position, distance] of walk(puzzle, [positionOf(puzzle)], metric)) {
    if (isSolved(puzzle, position)) return distance;
  }
  return null;
}

/**
 * Every position that the vehicles can reach, with its distance `fromStart` and, if there is a solution,
 * `toExit`. Null if there are more than `limit`.
 */
export function plainSurvey(puzzle, metric = 'moves', limit = Infinity) {
  const fromStart = new Map();
  for (const entry of walk(puzzle, [positionOf(puzzle)], metric)) {
    if (fromStart.set(...entry).size > limit) return null;
  }
  const solved = [...fromStart.keys()].filter((position) => isSolved(puzzle, position));
  return { fromStart, toExit: new Map(walk(puzzle, solved, metric)), start: positionOf(puzzle) };
}
