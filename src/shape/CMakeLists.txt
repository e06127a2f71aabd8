target_sources(tiller PRIVATE stick_calibrator.cpp)
