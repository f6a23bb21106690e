function carFleet(target, position, speed) {
  const frontFirst = [...position.keys()].sort((a, b) => position[b] - position[a]);
  let fleets = 0;
  let lastArrival = 0;
  for (const car of frontFirst) {
    const arrival = (target - position[car]) / speed[car];
    if (arrival > lastArrival) {
      fleets++;
      lastArrival = arrival;
    }
  }
  return fleets;
}
