find_package(hwy REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(sinew_test_support STATIC ${support_sources})
sinew_compile_by_folder(sinew_test_support)
target_link_libraries(sinew_test_support PUBLIC sinew_core GTest::gmock rapidcheck)
sinew_program(sinew_failing_importer failing_importer/main.cpp)
add_dependencies(sinew_test_support sinew-import sinew_failing_importer)
target_compile_definitions(sinew_test_support PUBLIC
    SINEW_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SINEW_BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# Test code itself need not be fast, and compiles in half the time this way.
target_compile_options(sinew_test_support PUBLIC ${SINEW_UNOPTIMISED})
target_precompile_headers(sinew_test_support PRIVATE
    <Eigen/Geometry> <gmock/gmock.h> <filesystem> <fstream> <nlohmann/json.hpp>)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
sinew_program(sinew_core_tests ${core_sources})
sinew_compile_by_folder(sinew_core_tests)
target_link_libraries(sinew_core_tests PRIVATE sinew_test_support hwy::hwy GTest::gtest_main)
target_precompile_headers(sinew_core_tests REUSE_FROM sinew_test_support)
gtest_discover_tests(sinew_core_tests DISCOVERY_MODE PRE_TEST)

add_subdirectory(api)

# These use signals, terminals and an X server.
if(LINUX)
    add_subdirectory(app)
    add_subdirectory(benchmarks)
    add_subdirectory(fuzz)
endif()
