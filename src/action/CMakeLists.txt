target_sources(tiller PRIVATE pump.cpp)
target_sources(tiller PRIVATE handover.cpp scripted_steps.cpp step_hash.cpp step_writing.cpp)
target_sources(tiller PRIVATE binding.cpp step.cpp)
target_sources(tiller PRIVATE binding_fields.cpp check_binding.cpp check_profile.cpp check_warnings.cpp profile_fields.cpp)
