cases:
  - {name: repeat within an account, input: [[Shop, b@x.io, a@x.io, b@x.io]], output: [[Shop, a@x.io, b@x.io]]}
  - {name: identical accounts, input: [[Shop, a@x.io], [Shop, a@x.io]], output: [[Shop, a@x.io]]}
  - {name: link comes last, input: [[Shop, a@x.io, c@x.io], [Shop, b@x.io, d@x.io], [Shop, d@x.io, c@x.io]], output: [[Shop, a@x.io, b@x.io, c@x.io, d@x.io]]}
  - {name: name stays first, input: [[zoo, a@x.io]], output: [[zoo, a@x.io]]}
  - {name: digits sort as characters, input: [[Club, a2@x.io, a1@x.io, a10@x.io]], output: [[Club, a10@x.io, a1@x.io, a2@x.io]]}
