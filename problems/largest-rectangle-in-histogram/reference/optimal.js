function largestRectangleArea(heights) {
  const rising = [];
  let best = 0;
  for (let right = 0; right <= heights.length; right++) {
    // An extra bar of height 0 empties the stack.
    const height = right < heights.length ? heights[right] : 0;
    while (rising.length > 0 && heights[rising.at(-1)] >= height) {
      const bar = rising.pop();
      const left = rising.length > 0 ? rising.at(-1) + 1 : 0;
      best = Math.max(best, heights[bar] * (right - left));
    }
    rising.push(right);
  }
  return best;
}
