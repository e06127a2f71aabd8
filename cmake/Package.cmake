# The installed CMake package, and the archive that CPack makes of it.

include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/tiller")
get_property(adapters GLOBAL PROPERTY TILLER_ADAPTERS)
list(TRANSFORM adapters REPLACE "^(.+)$" "tiller-\\1-sources" OUTPUT_VARIABLE adapter_targets)

install(TARGETS tiller tiller-ui tiller-c ${adapter_targets} EXPORT tiller)
if(TARGET tiller-c-shared)
    install(TARGETS tiller-c-shared EXPORT tiller)
endif()
install(EXPORT tiller NAMESPACE tiller:: FILE tiller-targets.cmake DESTINATION "${package_dir}")
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY backends DESTINATION "${CMAKE_INSTALL_DATADIR}/tiller" FILES_MATCHING PATTERN "*.[ch]pp")
install(DIRECTORY ui/imgui ui/painters DESTINATION "${CMAKE_INSTALL_DATADIR}/tiller/ui" FILES_MATCHING PATTERN "*.[ch]pp")
install(DIRECTORY capi/adapters DESTINATION "${CMAKE_INSTALL_DATADIR}/tiller/capi")
install(FILES LICENSE TYPE DOC)
if(TARGET tiller-cli)
    install(TARGETS tiller-cli)
endif()

configure_package_config_file(cmake/tiller-config.cmake.in tiller-config.cmake INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file(tiller-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/tiller-config.cmake" "${PROJECT_BINARY_DIR}/tiller-config-version.cmake"
        DESTINATION "${package_dir}")
include(cmake/PkgConfig.cmake)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
    include(CPack)
endif()
