target_sources(tiller PRIVATE)
target_sources(tiller PRIVATE pump.cpp)
