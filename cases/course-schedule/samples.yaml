cases:
  - input: {numCourses: 4, prerequisites: [[0, 2], [3, 0], [3, 1]]}
    output: true
    sample: true
    note: One way is 2, 0, 1, 3.
  - input: {numCourses: 4, prerequisites: [[1, 2], [2, 3], [3, 1]]}
    output: false
    sample: true
    note: Course 0 is open, but each of the other three waits for another of them.
