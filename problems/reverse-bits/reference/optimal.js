function reverseBits(n) {
  let mirrored = 0;
  for (let bit = 0; bit < 32; bit++) {
    mirrored = (mirrored << 1) | ((n >>> bit) & 1);
  }
  return mirrored >>> 0;
}
