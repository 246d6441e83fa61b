find_package(benchmark REQUIRED)

# The test support library is not optimised, so the few parts needed here are compiled again.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sinew_benchmarks ${sources} ../support/models.cpp ../support/places.cpp)
target_link_libraries(sinew_benchmarks PRIVATE sinew_core benchmark::benchmark_main)
