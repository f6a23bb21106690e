function mergeTriplets(triplets, target) {
  let merged = [0, 0, 0];
  for (const triplet of triplets) {
    if (triplet.every((value, i) => value <= target[i])) {
      merged = merged.map((value, i) => Math.max(value, triplet[i]));
    }
  }
  return merged.every((value, i) => value === target[i]);
}
