target_sources(
    tiller
    PRIVATE format.cpp
            layout.cpp
            node.cpp
            print.cpp
            result.cpp
            text.cpp
            validate.cpp
            value.cpp)
