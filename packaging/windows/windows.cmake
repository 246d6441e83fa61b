# Windows has none of the libraries, so they are installed beside the programs.
set(programs $<TARGET_FILE:sinew-cli> $<TARGET_FILE:sinew-import>)
set(plugin_files "")
if(SINEW_EDITOR)
    list(APPEND programs $<TARGET_FILE:sinew>)
    foreach(plugin iconengines/qsvgicon imageformats/qgif imageformats/qjpeg imageformats/qsvg
            platforms/qwindows renderers/openglrenderer)
        cmake_path(GET plugin PARENT_PATH kind)
        set(file ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll)
        install(FILES ${file} DESTINATION plugins/${kind})
        list(APPEND plugin_files ${file})
    endforeach()
    # The search below goes by names in small letters, so on Linux it would miss these.
    foreach(module Concurrent Core Gui Multimedia Network OpenGL Svg Widgets 3DCore 3DRender)
        install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}/Qt6${module}.dll TYPE BIN)
    endforeach()
    foreach(language de es ja zh_CN)
        find_file(qt_${language} qtbase_${language}.qm NO_CMAKE_FIND_ROOT_PATH REQUIRED
            HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
        install(FILES ${qt_${language}} DESTINATION translations)
    endforeach()
    file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf TYPE BIN)
endif()

list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE library_folders)
list(APPEND library_folders ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
if(MINGW)
    install(CODE "set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
        set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
        set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")")
endif()
# What is not found in those folders is Windows's own.
install(CODE "set(programs \"${programs}\")
    set(plugins \"${plugin_files}\")
    set(folders \"${library_folders}\")")
install(CODE [[
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} DIRECTORIES ${folders}
        POST_EXCLUDE_REGEXES "[Ss]ystem32" RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR system)
    file(INSTALL ${libraries} DESTINATION ${CMAKE_INSTALL_PREFIX}/bin)]])

# scripts/windows keeps Debian's notice of each library, and those refer to the common licences.
foreach(prefix IN LISTS CMAKE_PREFIX_PATH)
    install(DIRECTORY ${prefix}/notices DESTINATION ${doc_folder} OPTIONAL)
endforeach()
install(DIRECTORY /usr/share/common-licenses DESTINATION ${doc_folder}/notices OPTIONAL)
foreach(package gcc-mingw-w64-base mingw-w64-common)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc_folder}/notices RENAME ${package}.txt OPTIONAL)
endforeach()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_VENDOR "The Sinew authors")
set(CPACK_PACKAGE_FILE_NAME sinew-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Sinew)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
if(SINEW_ICON)
    set(CPACK_NSIS_MUI_ICON ${SINEW_ICON})
    set(CPACK_NSIS_MUI_UNIICON ${SINEW_ICON})
endif()
if(SINEW_EDITOR)
    set(CPACK_PACKAGE_EXECUTABLES sinew Sinew)
    set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\sinew.exe]])
    set(tell_explorer "System::Call 'shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)'")
    string(CONCAT CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
        WriteRegStr SHCTX "Software\Classes\.sinew" "" "Sinew.Project"
        WriteRegStr SHCTX "Software\Classes\Sinew.Project" "" "Sinew project"
        WriteRegStr SHCTX "Software\Classes\Sinew.Project\DefaultIcon" "" "$INSTDIR\bin\sinew.exe,0"
        WriteRegStr SHCTX "Software\Classes\Sinew.Project\shell\open\command" "" '"$INSTDIR\bin\sinew.exe" "%1"'
        ]] ${tell_explorer})
    string(CONCAT CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
        DeleteRegKey SHCTX "Software\Classes\.sinew"
        DeleteRegKey SHCTX "Software\Classes\Sinew.Project"
        ]] ${tell_explorer})
endif()

include(CPack)
