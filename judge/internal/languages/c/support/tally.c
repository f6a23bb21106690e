/* Counts for a verdict. A round of a loop, or a call with its return, goes back
 * in the code once, however many branches it has. This is compiled apart from the
 * rest of the probe, since GCC before version 12 would count the counter itself. */
long long cb_steps, cb_stop_at = -1;
void cb_over(void);

void __sanitizer_cov_trace_pc(void) {
    static char *before;
    char *block = (char *)__builtin_return_address(0);
    cb_steps += block <= before;
    before = block;
    if (cb_steps == cb_stop_at) {
        cb_stop_at = -1;
        cb_over();
    }
}
