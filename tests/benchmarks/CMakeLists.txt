find_package(benchmark REQUIRED)
find_package(TBB REQUIRED)

# The test support library is not optimised, so the few parts needed here are compiled again.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sinew_benchmarks ${sources} ../support/figures.cpp ../support/models.cpp ../support/places.cpp ../support/running.cpp)
sinew_compile_by_folder(sinew_benchmarks)
target_link_libraries(sinew_benchmarks PRIVATE sinew_core hwy::hwy TBB::tbb benchmark::benchmark_main)

if(SINEW_EDITOR)
    file(GLOB editor_sources CONFIGURE_DEPENDS editor/*.cpp)
    add_executable(sinew_editor_benchmarks ${editor_sources} ../support/places.cpp)
    sinew_compile_by_folder(sinew_editor_benchmarks)
    target_link_libraries(sinew_editor_benchmarks PRIVATE sinew_editor benchmark::benchmark)
endif()
