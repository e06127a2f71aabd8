foreach(name IN ITEMS workload memory)
    tiller_add_program(tiller-${name} SOURCES ${name}.cpp)
    target_compile_definitions(tiller-${name} PRIVATE "CONTROLS_FILE=\"${PROJECT_SOURCE_DIR}/examples/recipes/third-person.toml\"")
endforeach()
