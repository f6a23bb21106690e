# Most of Kotlin's loops are lambdas, which no pattern finds, so only the clock is used.
counts: ""
