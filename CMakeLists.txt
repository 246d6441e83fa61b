cmake_minimum_required(VERSION 3.25)
project(Sinew VERSION 0.1.0 DESCRIPTION "Rigging and animation for game characters" LANGUAGES C CXX)

option(SINEW_EDITOR "Build the Qt editor" ON)
option(SINEW_TESTS "Build the tests and benchmarks" ON)
option(SINEW_UNITY "Compile each folder as one unit: faster from scratch, slower after a small edit" ON)
option(SINEW_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(SINEW_OPTIMISATION -O2 CACHE STRING "The optimisation of a Release build")
string(REPLACE "-O3" ${SINEW_OPTIMISATION} CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Qt wants position-independent code; one flag for all targets lets them share precompiled headers.
add_compile_options(-fPIC -fno-semantic-interposition)
# Designated initialisers leave out fields on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# GCC collects its garbage only beyond 1.5 GB, which saves an eighth of the time.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1500000>)
if(SINEW_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    # The sloppiness lets ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()
find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM)
    add_link_options(-fuse-ld=mold)
endif()

include(GNUInstallDirs)

# Most of a file's time goes to templates that its neighbours instantiate too. Units are folders rather than batches of
# a size, so that a new file cannot bring distant names together.
function(sinew_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SINEW_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "[.]cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
        cmake_path(GET path PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

if(SINEW_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets 3DCore 3DRender Multimedia LinguistTools Test)
endif()

add_subdirectory(core)
if(SINEW_EDITOR)
    add_subdirectory(translations)
endif()
add_subdirectory(app)
add_subdirectory(packaging)
if(SINEW_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
