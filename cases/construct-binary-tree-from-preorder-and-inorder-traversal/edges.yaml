cases:
  - name: lone zero
    input: {preorder: [0], inorder: [0]}
    output: [0]
  - name: only left children
    input: {preorder: [1, 2, 3], inorder: [3, 2, 1]}
    output: [1, 2, null, 3]
  - name: only right children
    input: {preorder: [3, 2, 1], inorder: [3, 2, 1]}
    output: [3, null, 2, null, 1]
  - name: zigzag
    input: {preorder: [1, 2, 3, 4], inorder: [2, 4, 3, 1]}
    output: [1, 2, null, null, 3, 4]
  - name: extreme values
    input: {preorder: [0, 3000, -3000], inorder: [3000, 0, -3000]}
    output: [0, 3000, -3000]
