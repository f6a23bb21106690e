cases:
  - {name: last key, input: "9", output: [w, x, "y", z]}
  - {name: key after a long one, input: "8", output: [t, u, v]}
  - {name: repeated digit, input: "22", output: [aa, ab, ac, ba, bb, bc, ca, cb, cc]}
  - {name: falling digits, input: "52", output: [ja, jb, jc, ka, kb, kc, la, lb, lc]}
  - {name: both long keys, input: "79", output: [pw, px, py, pz, qw, qx, qy, qz, rw, rx, ry, rz, sw, sx, sy, sz]}
