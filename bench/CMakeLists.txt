tiller_add_program(tiller-workload SOURCES baselines.cpp main.cpp tiller.cpp)
tiller_add_program(tiller-memory SOURCES memory.cpp)
