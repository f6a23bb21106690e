source: |
  export function add(a: number, b: number): number {
      return a * b;
  }
talk: [["{file}:2", "debug> "], [exec b, "3", "debug> "], [c, "< 6", "disconnect"], [.exit]]
