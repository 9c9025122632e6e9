"""What Java and C++ share: reading the outline of a file, compiling it, keeping the result."""
