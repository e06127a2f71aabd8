tiller_add_test(
    rebind UNITY
    SOURCES ../support/allocations.cpp ../support/rig.cpp actions_test.cpp axes_test.cpp capture_test.cpp
            conflicts_test.cpp prompts_test.cpp rebinding_test.cpp rows_test.cpp settings_test.cpp
            settings_saving_test.cpp settings_tuning_test.cpp slider_test.cpp warnings_test.cpp
    RAPIDCHECK properties_test.cpp settings_properties_test.cpp
    LABELS core)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    tiller_add_test(settings-file SOURCES settings_file_test.cpp)
endif()

# The locale is compiled into the build tree, so that the system needs only its source (Debian's `locales`).
find_program(LOCALEDEF localedef PATHS /usr/bin NO_DEFAULT_PATH)
find_file(GERMAN_LOCALE de_DE PATHS /usr/share/i18n/locales)
if(NOT CMAKE_CROSSCOMPILING)
    tiller_part(possible "decimal comma test" NEEDS LOCALEDEF GERMAN_LOCALE GTest::gmock_main)
    if(possible)
        tiller_add_test(locale SOURCES locale_test.cpp LAUNCHER env "LOCPATH=${CMAKE_CURRENT_BINARY_DIR}")
        add_custom_command(TARGET test-locale POST_BUILD
                           COMMAND "${LOCALEDEF}" -i de_DE -f UTF-8 "${CMAKE_CURRENT_BINARY_DIR}/de_DE.UTF-8")
    endif()
endif()
