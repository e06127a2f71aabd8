tiller_add_test(
    shape
    SOURCES shaping_test.cpp filters_test.cpp
    RAPIDCHECK properties_test.cpp
    LABELS core)
