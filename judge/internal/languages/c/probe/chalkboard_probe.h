/* What a C or C++ driver calls around the solution. */
#ifdef __cplusplus
extern "C" {
#endif
void cb_begin(void);
void cb_end(void);
#ifdef __cplusplus
}
#endif
