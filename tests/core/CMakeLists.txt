tiller_add_test(
    core UNITY
    SOURCES ../support/allocations.cpp
            ../support/rig.cpp
            action_controls_test.cpp
            binding_options_test.cpp
            buttons_test.cpp
            calibration_test.cpp
            contexts_test.cpp
            devices_test.cpp
            pads_test.cpp
            late_trace_test.cpp
            own_trigger_test.cpp
            pointers_test.cpp
            players_test.cpp
            readers_test.cpp
            samples_test.cpp
            reload_test.cpp
            stalls_test.cpp
            time_test.cpp
            values_test.cpp
    RAPIDCHECK hot_plug_test.cpp properties_test.cpp random_game.cpp
    LABELS core)
