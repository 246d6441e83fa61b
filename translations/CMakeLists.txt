# `ninja translations` refreshes the catalogues from the source. A new language is a copy of the English one.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set(extract Qt6::lupdate -silent -no-obsolete -locations none -extensions h,cpp -I ${PROJECT_SOURCE_DIR}
    -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=SINEW_TRANSLATION_CONTEXT
    ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core)
add_custom_target(translations COMMAND ${extract} -ts ${catalogues} VERBATIM)

set(compiled "")
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT ${name}.qm COMMAND Qt6::lrelease -silent ${catalogue} -qm ${name}.qm DEPENDS ${catalogue} VERBATIM)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()
add_library(sinew_translations OBJECT)
target_link_libraries(sinew_translations PRIVATE Qt6::Core)
qt_add_resources(sinew_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
