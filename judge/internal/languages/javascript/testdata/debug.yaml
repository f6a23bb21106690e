source: |
  var add = function(a, b) {
      return a * b;
  };
  add(7, 8);
talk: [["{file}:2", "debug> "], [exec b, "3", "debug> "], [c, "< 6", "disconnect"], [.exit]]
