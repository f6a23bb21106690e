rank: 0
flags: -O0 -w -fsanitize-coverage=trace-pc -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0
