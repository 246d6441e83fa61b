find_package(CLI11 REQUIRED)

add_library(sinew_cli STATIC cli/command_line.cpp cli/describe.cpp)
target_link_libraries(sinew_cli PUBLIC sinew_core PRIVATE CLI11::CLI11)
add_executable(sinew-cli cli/main.cpp)
target_link_libraries(sinew-cli PRIVATE sinew_cli)
