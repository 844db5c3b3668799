janken_test(score)
target_link_libraries(score_test PRIVATE nlohmann_json::nlohmann_json)
janken_script_test(score process_test.py)
janken_script_test(score shuffled_test.py)
