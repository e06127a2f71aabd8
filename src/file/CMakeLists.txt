target_sources(tiller PRIVATE files.cpp profile_file.cpp toml_parser.cpp toml_reader.cpp toml_screen.cpp toml_writer.cpp)
target_sources(tiller PRIVATE step_blocks.cpp step_codec.cpp step_recorder.cpp step_replay.cpp)
target_sources(tiller PRIVATE trace_interpreter.cpp trace_lines.cpp trace_player.cpp trace_recorder.cpp trace_words.cpp)
target_sources(tiller PRIVATE replace_file.cpp settings_file.cpp)
