target_sources(tiller PRIVATE result.cpp text.cpp)
target_sources(tiller PRIVATE format.cpp layout.cpp node.cpp print.cpp validate.cpp value.cpp)
