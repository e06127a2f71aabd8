# An overlay port, which builds the checkout that holds it.
get_filename_component(SOURCE_PATH "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
vcpkg_check_linkage(ONLY_STATIC_LIBRARY)

# Tiller needs toml++ 3.3.0 and keeps it private, so it does not take the version that vcpkg gives the game.
# A triplet may say where that is, for a build with no network.
if(NOT TILLER_TOML_INCLUDE_DIR)
    vcpkg_from_git(
        OUT_SOURCE_PATH toml
        URL https://github.com/marzer/tomlplusplus.git
        REF c635f218c0aefc801d9748841930365e54fe3089) # v3.3.0
    set(TILLER_TOML_INCLUDE_DIR "${toml}/include")
endif()

vcpkg_cmake_configure(
    SOURCE_PATH "${SOURCE_PATH}"
    OPTIONS -DTILLER_BUILD_TOOLS=OFF -DTILLER_BUILD_C_SHARED=OFF "-DTILLER_TOML_INCLUDE_DIR=${TILLER_TOML_INCLUDE_DIR}")
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(CONFIG_PATH lib/cmake/tiller)
vcpkg_fixup_pkgconfig()

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/debug/include" "${CURRENT_PACKAGES_DIR}/debug/share"
     "${CURRENT_PACKAGES_DIR}/share/doc")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/${PORT}")
