tiller_add_adapter(glfw SOURCES glfw.cpp joysticks.cpp keyboard.cpp mouse.cpp NEEDS glfw)
