cases:
  - input: [[JFK, OSL], [LIM, JFK], [OSL, JFK], [JFK, LIM]]
    output: [JFK, LIM, JFK, OSL, JFK]
    sample: true
    note: Either round trip could come first, and LIM is earlier in the alphabet.
  - input: [[JFK, AMS], [JFK, ZRH], [ZRH, BOG], [BOG, JFK]]
    output: [JFK, ZRH, BOG, JFK, AMS]
    sample: true
    note: No ticket leaves AMS, so it has to come last.
