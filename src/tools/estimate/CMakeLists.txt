find_package(Eigen3 REQUIRED NO_MODULE)

# The playground compiles this folder too, but for stream/.
janken_folder(estimate janken_import janken_score janken_solve)
target_link_libraries(janken_estimate PRIVATE Eigen3::Eigen)
janken_hot(janken_estimate model stream)
