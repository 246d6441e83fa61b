file(GLOB api_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB api_headers CONFIGURE_DEPENDS include/sinew/*.h)
add_library(sinew_api SHARED ${api_sources})
sinew_compile_by_folder(sinew_api)
add_library(Sinew::core ALIAS sinew_api)
include(GenerateExportHeader)
set(generated ${PROJECT_BINARY_DIR}/include)
generate_export_header(sinew_api BASE_NAME SINEW EXPORT_FILE_NAME ${generated}/sinew/export.h)
target_sources(sinew_api PUBLIC FILE_SET HEADERS BASE_DIRS include ${generated} FILES ${api_headers} ${generated}/sinew/export.h)
target_compile_features(sinew_api INTERFACE cxx_std_17)
target_link_libraries(sinew_api PRIVATE sinew_core)
if(LINUX)
    target_link_options(sinew_api PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
add_dependencies(sinew_api sinew-import)
set_target_properties(sinew_api PROPERTIES
    OUTPUT_NAME sinew
    EXPORT_NAME core
    VERSION ${PROJECT_VERSION}
    SOVERSION 0
    PREFIX lib # so that its other files on Windows are not the editor's
    IMPORT_PREFIX lib
    VISIBILITY_INLINES_HIDDEN ON
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map
    # Beside sinew-import, which it looks for there.
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
