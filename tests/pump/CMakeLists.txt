tiller_add_test(pump SOURCES pump_test.cpp LABELS core)
