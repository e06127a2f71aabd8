target_sources(tiller PRIVATE files.cpp profile_file.cpp toml_parser.cpp toml_reader.cpp toml_screen.cpp toml_writer.cpp)
