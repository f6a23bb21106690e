cases:
  - input: [[Bakery, orders@bread.example, cakes@bread.example], [Library, desk@books.example], [Bakery, jobs@bread.example, orders@bread.example]]
    output: [[Bakery, cakes@bread.example, jobs@bread.example, orders@bread.example], [Library, desk@books.example]]
    sample: true
    note: The first and last accounts share an address.
  - input: [[Garage, info@north.example], [Garage, info@south.example]]
    output: [[Garage, info@north.example], [Garage, info@south.example]]
    sample: true
    note: A shared name is not enough.
