target_sources(
    tiller
    PRIVATE binding_table.cpp
            capture.cpp
            control_names.cpp
            dictionary.cpp
            editor.cpp
            english.cpp
            layers.cpp
            player_controls.cpp
            presets.cpp
            prompter.cpp
            prompts.cpp
            rebinding.cpp
            settings_fields.cpp
            sides.cpp
            start_together.cpp
            tuning.cpp)
