janken_folder(api janken_tools)
add_subdirectory(jobs)
