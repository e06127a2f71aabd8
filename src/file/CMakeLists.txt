target_sources(tiller PRIVATE)
