# Built as a user would: against the shared library alone.
sinew_program(sinew_api_tests project_test.cpp ../support/places.cpp)
target_include_directories(sinew_api_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(sinew_api_tests PRIVATE
    SINEW_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SINEW_VERSION="${PROJECT_VERSION}")
target_compile_options(sinew_api_tests PRIVATE ${SINEW_UNOPTIMISED})
target_link_libraries(sinew_api_tests PRIVATE Sinew::core GTest::gmock GTest::gtest_main)
gtest_discover_tests(sinew_api_tests DISCOVERY_MODE PRE_TEST)

# Compiled here too, so that the warnings and the lint cover it.
add_library(sinew_example OBJECT ${PROJECT_SOURCE_DIR}/docs/example/main.cpp)
target_link_libraries(sinew_example PRIVATE Sinew::core)

if(WIN32)
    return()
endif()
add_test(NAME Installation.WorksWhenMoved
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installation_test ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
        $<TARGET_EXISTS:sinew>)
set_tests_properties(Installation.WorksWhenMoved PROPERTIES
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
