"""C++: compiled with sanitizers, together with a harness that calls the method."""
