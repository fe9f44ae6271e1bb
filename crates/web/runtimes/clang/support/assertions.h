/* A failed check of libc++ ends a run of the checked build. In the plain build it does nothing, and so
   the check is optimised away. */

#ifdef __cplusplus
extern "C" void statewalk_failed(const char* what);

inline void statewalk_assertion(const char* what) {
    if (STATEWALK_IS_CHECKED) statewalk_failed(what);
}
#endif
