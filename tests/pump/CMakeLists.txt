tiller_add_test(pump SOURCES pump_test.cpp ../support/allocations.cpp LABELS core)
