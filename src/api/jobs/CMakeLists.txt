janken_folder(jobs janken_api)
target_link_libraries(janken_jobs PRIVATE nlohmann_json::nlohmann_json)
