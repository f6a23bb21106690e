cases:
  - {name: one ticket, input: [[JFK, AKL]], output: [JFK, AKL]}
  - {name: identical tickets, input: [[JFK, AKL], [JFK, AKL], [AKL, JFK]], output: [JFK, AKL, JFK, AKL]}
  - {name: listed backwards, input: [[BOG, AKL], [OSL, BOG], [JFK, OSL]], output: [JFK, OSL, BOG, AKL]}
  - {name: last letter decides, input: [[JFK, AAB], [AAB, JFK], [JFK, AAA], [AAA, JFK]], output: [JFK, AAA, JFK, AAB, JFK]}
  - {name: dead end further on, input: [[JFK, LIM], [LIM, AKL], [AKL, BOG], [LIM, ZRH], [ZRH, LIM]], output: [JFK, LIM, ZRH, LIM, AKL, BOG]}
