tiller_add_test(steps SOURCES ../support/allocations.cpp step_test.cpp scripted_test.cpp packing_test.cpp recording_test.cpp LABELS core)
