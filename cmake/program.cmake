# On Windows, a program has the icon, and a manifest that gives it UTF-8 arguments and long paths.
function(sinew_program name)
    add_executable(${name} ${ARGN})
    if(WIN32)
        target_sources(${name} PRIVATE ${PROJECT_BINARY_DIR}/program.rc)
        target_link_options(${name} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    endif()
endfunction()

if(NOT WIN32)
    return()
endif()

enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert)
find_program(ICOTOOL icotool)
if(RSVG_CONVERT AND ICOTOOL)
    foreach(size 16 24 32 48 256)
        execute_process(COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output ${PROJECT_BINARY_DIR}/icon${size}.png
            ${PROJECT_SOURCE_DIR}/resources/icons/sinew.svg COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    set(SINEW_ICON ${PROJECT_BINARY_DIR}/sinew.ico)
    execute_process(COMMAND ${ICOTOOL} --create --output ${SINEW_ICON} icon16.png icon24.png icon32.png icon48.png --raw icon256.png
        WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    set(icon_statement "IDI_ICON1 ICON \"${SINEW_ICON}\"")
endif()
configure_file(packaging/windows/program.rc.in program.rc @ONLY)
