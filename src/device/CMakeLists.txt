target_sources(tiller PRIVATE builtin_controls.cpp catalog.cpp layout.cpp)
