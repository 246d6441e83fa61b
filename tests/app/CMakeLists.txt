file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(sinew_cli_tests ${cli_sources})
sinew_compile_by_folder(sinew_cli_tests)
target_link_libraries(sinew_cli_tests PRIVATE sinew_cli sinew_test_support GTest::gtest_main)
add_dependencies(sinew_cli_tests sinew-cli)
target_precompile_headers(sinew_cli_tests REUSE_FROM sinew_test_support)
gtest_discover_tests(sinew_cli_tests DISCOVERY_MODE PRE_TEST)

if(NOT SINEW_EDITOR)
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/app/cli/|/tests/app/monkey/")
add_executable(sinew_editor_tests ${sources})
sinew_compile_by_folder(sinew_editor_tests)
target_link_libraries(sinew_editor_tests PRIVATE sinew_editor sinew_translations sinew_test_support Qt6::Test)
target_precompile_headers(sinew_editor_tests PRIVATE
    <Eigen/Geometry> <QApplication> <QPainter> <QPushButton> <QTest> <QWidget> <gmock/gmock.h>)
add_dependencies(sinew_editor_tests sinew sinew-cli)
# Windows on one X server would take the keyboard from each other. The cost starts these first, beside the others.
gtest_discover_tests(sinew_editor_tests DISCOVERY_MODE PRE_TEST PROPERTIES COST 10 RESOURCE_LOCK display TIMEOUT 300)

# scripts/monkey builds and runs it under AddressSanitizer.
file(GLOB monkey_sources CONFIGURE_DEPENDS monkey/*.cpp)
add_executable(sinew_monkey ${monkey_sources} ../support/places.cpp)
sinew_compile_by_folder(sinew_monkey)
target_link_libraries(sinew_monkey PRIVATE sinew_editor Qt6::Test)
add_dependencies(sinew_monkey sinew-import)
