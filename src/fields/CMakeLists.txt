target_sources(tiller PRIVATE result.cpp text.cpp)
