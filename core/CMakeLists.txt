# Asked for 3.4, Eigen 5 would decline.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Sinew needs Eigen 3.4 or later, and found ${Eigen3_VERSION}.")
endif()
find_package(embree REQUIRED)
find_package(hwy REQUIRED)
find_package(nanoflann REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/core/(api|io|system/posix)/")
else()
    list(FILTER sources EXCLUDE REGEX "/core/(api|io|system/windows)/")
endif()
add_library(sinew_core STATIC ${sources})
target_include_directories(sinew_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(sinew_core PUBLIC SINEW_VERSION="${PROJECT_VERSION}")
target_link_libraries(sinew_core
    PUBLIC Eigen3::Eigen nlohmann_json::nlohmann_json
    PRIVATE embree hwy::hwy nanoflann::nanoflann TBB::tbb ${CMAKE_DL_LIBS})
target_precompile_headers(sinew_core PRIVATE
    <Eigen/Geometry> <algorithm> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span> <string>
    <unordered_map> <variant> <vector>)

# A kernel includes itself once for each kind of processor. A precompiled header would bring its own optimisation.
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "_kernel[.]cpp$")
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS ${SINEW_KERNEL_OPTIONS})

# Relative ways to the private programs, so that an installation can be moved.
set(libexec ${CMAKE_INSTALL_FULL_LIBEXECDIR}/sinew)
file(RELATIVE_PATH from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${libexec})
file(RELATIVE_PATH from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${libexec})
set_property(SOURCE system/installation.cpp PROPERTY COMPILE_DEFINITIONS
    SINEW_EXECUTABLE_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}" SINEW_BIN_TO_LIBEXEC="${from_bin}" SINEW_LIB_TO_LIBEXEC="${from_lib}")

# The samples' recipes and the engines' scripts become string literals, so that the library needs no files beside it.
set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resource_files CONFIGURE_DEPENDS ${resource_folder}/samples/*.json ${resource_folder}/engines/*.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resource_files})
set(resources "")
foreach(resource_file IN LISTS resource_files)
    file(RELATIVE_PATH path ${resource_folder} ${resource_file})
    file(READ ${resource_file} text)
    string(APPEND resources "        {\"${path}\", R\"resource(${text})resource\"},\n")
endforeach()
configure_file(base/resource_text.cpp.in resource_text.cpp @ONLY)
target_sources(sinew_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resource_text.cpp)

add_subdirectory(io)
sinew_compile_by_folder(sinew_core)
add_subdirectory(api)
