# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases: []
