target_sources(tiller-workbench PRIVATE fly_scene.cpp island.cpp terrain.cpp)
