// fbs::crowd leaves the language level of its user alone.

#include <fbs/crowd.h>

#if defined(__GNUC__) && defined(EXPECTED_STANDARD) && __cplusplus != EXPECTED_STANDARD
#error "fbs::crowd raised the C++ standard"
#endif

int main() { return fbs_crowd_step(nullptr, 1) == FBS_CROWD_INVALID ? 0 : 1; }
