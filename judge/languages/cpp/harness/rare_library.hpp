// The headers that the prelude leaves out, for a solution that names something in them.
#undef _GLIBCXX_FILESYSTEM
#undef _GLIBCXX_FUTURE

#include <filesystem>
#include <future>
