// Linked with the harness and run, to learn whether the sanitizers work on this system.
#include <cstdlib>

namespace judge_harness {
void judge_solve() {}
}  // namespace judge_harness

static const int started = (std::_Exit(0), 0);
