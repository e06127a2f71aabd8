tiller_add_test(steps UNITY SOURCES ../support/allocations.cpp step_test.cpp scripted_test.cpp packing_test.cpp
                recording_test.cpp moves_test.cpp moves_rollback_test.cpp LABELS core)
