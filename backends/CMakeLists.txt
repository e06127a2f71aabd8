tiller_add_folders(*)
