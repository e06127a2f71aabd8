tiller_add_test(determinism SOURCES determinism_test.cpp long_trace.cpp LABELS core)
