tiller_add_test(file UNITY SOURCES fields_test.cpp numbers_test.cpp old_trace_test.cpp path_test.cpp profile_test.cpp
                trace_test.cpp LABELS core)
