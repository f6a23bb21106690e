cases:
  - name: one course
    input: {numCourses: 1, prerequisites: []}
    output: true
  - name: no rules
    input: {numCourses: 5, prerequisites: []}
    output: true
  - name: needs itself
    input: {numCourses: 1, prerequisites: [[0, 0]]}
    output: false
  - name: needs itself among others
    input: {numCourses: 4, prerequisites: [[1, 0], [3, 3]]}
    output: false
  - name: one rule
    input: {numCourses: 2, prerequisites: [[0, 1]]}
    output: true
  - name: need each other
    input: {numCourses: 2, prerequisites: [[0, 1], [1, 0]]}
    output: false
  - name: two routes to one course
    input: {numCourses: 4, prerequisites: [[3, 1], [3, 2], [1, 0], [2, 0]]}
    output: true
  - name: shortcut past a course
    input: {numCourses: 3, prerequisites: [[2, 1], [1, 0], [2, 0]]}
    output: true
  - name: cycle in a separate group
    input: {numCourses: 5, prerequisites: [[1, 0], [2, 3], [3, 4], [4, 2]]}
    output: false
  - name: cycle behind an open course
    input: {numCourses: 3, prerequisites: [[1, 0], [1, 2], [2, 1]]}
    output: false
  - name: course behind a cycle
    input: {numCourses: 3, prerequisites: [[0, 1], [1, 2], [2, 1]]}
    output: false
  - name: many need one
    input: {numCourses: 4, prerequisites: [[1, 0], [2, 0], [3, 0]]}
    output: true
  - name: one needs many
    input: {numCourses: 4, prerequisites: [[0, 1], [0, 2], [0, 3]]}
    output: true
  - name: most courses and no rules
    input: {numCourses: 2000, prerequisites: []}
    output: true
