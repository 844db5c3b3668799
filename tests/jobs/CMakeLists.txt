janken_test(jobs janken_jobs nlohmann_json::nlohmann_json)
