include(CMakePackageConfigHelpers)

# All that is installed, without the tests.
add_custom_target(sinew_product ALL)
add_dependencies(sinew_product sinew-cli sinew_api)
install(TARGETS sinew-cli)
if(SINEW_EDITOR)
    add_dependencies(sinew_product sinew)
    install(TARGETS sinew)
endif()

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Sinew)
install(TARGETS sinew_api EXPORT Sinew FILE_SET HEADERS INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Sinew NAMESPACE Sinew:: FILE SinewTargets.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(SinewConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES SinewConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SinewConfigVersion.cmake DESTINATION ${cmake_folder})

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/sinew)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_folder})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${doc_folder})

if(WIN32)
    install(TARGETS sinew-import)
    include(windows/windows.cmake)
    return()
endif()

install(TARGETS sinew-import DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/sinew)
if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT sinew-cli.1.gz COMMAND sinew-cli manual --man > sinew-cli.1 COMMAND gzip -9nf sinew-cli.1
        DEPENDS sinew-cli VERBATIM)
    target_sources(sinew_product PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/sinew-cli.1.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sinew-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder} RENAME copyright)
# These libraries are compiled into the programs, so their notices go with them.
foreach(package libcli11-dev libeigen3-dev libnanoflann-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc_folder}/notices RENAME ${package}.txt OPTIONAL)
endforeach()

if(SINEW_EDITOR)
    install(FILES sinew.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES sinew.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/sinew.svg
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
endif()

include(debian.cmake)
